package decide

import (
	"github.com/skephub/skep/internal/config"
	"github.com/skephub/skep/internal/view"
)

// sightOn returns what the sender's view of root shows of an object inside it.
func (d *decision) sightOn(o, root *object) view.Sight {
	if o == root {
		return view.SightOf(root.shape(), d.sender)
	}
	around := d.sightOn(o.parent, root)
	if !around.Has(o.node.Field) {
		return view.Sight{}
	}
	return around.Into(o.node.Field)
}

// ownSight returns what the sender sees of an object's record or part, and whether it sees that part at all.
func (d *decision) ownSight(o *object) (sight view.Sight, isShown bool) {
	if !o.isPart() {
		return view.SightOf(o.shape(), d.sender), true
	}
	around, isShown := d.ownSight(o.parent)
	return around.Into(o.node.Field), isShown && !around.Hides(o.node.Field)
}

// maySee keeps a verdict from telling what a hidden field holds.
func (d *decision) maySee(o *object, field *config.Field) bool {
	sight, isShown := d.ownSight(o)
	return isShown && !sight.Hides(field) || d.sightOn(o, d.message.objects[0]).Has(field)
}
