package decide

import (
	"maps"
	"slices"

	"github.com/skephub/skep/internal/config"
	"github.com/skephub/skep/internal/model"
	"github.com/skephub/skep/internal/value"
)

// distribute makes two records of one, each with its statements and its parts.
// A part goes with the side that lists it. If both do, as with one address that two
// systems have written to, it becomes two parts in the same way.
func (s *step) distribute(from, to *touch, staying, moving []model.Statement) {
	stay, move := s.partsNamedBy(staying), s.partsNamedBy(moving)
	parts := maps.Clone(move)
	for i := range from.record.Cells {
		for _, id := range from.record.Cells[i].Dormant {
			parts[id] = from.record.Cells[i].Field
		}
	}
	ids := slices.Sorted(maps.Keys(parts))
	s.LoadRecords(ids)
	stayers, movers, twins := voicesOf(staying), voicesOf(moving), map[model.RecordID]model.RecordID{}
	for _, id := range ids {
		part := s.Record(id)
		if stay[id] != 0 && move[id] == 0 || s.Config.ShapeByID(part.Shape) == nil {
			continue
		}
		partStaying, partMoving := dividePart(s.statements(part), stayers, movers)
		switch {
		case stay[id] != 0:
			twin := s.create(s.Config.ShapeByID(part.Shape))
			twin.record.IsDeleted, twins[id] = true, twin.record.ID
			s.handOver(twin.record, from, to, parts[id])
			s.distribute(s.edit(part), twin, partStaying, partMoving)
		case move[id] != 0 || len(partMoving) > 0:
			s.handOver(part, from, to, parts[id])
		}
	}
	to.revision.SplitFrom = from.record.ID
	s.restate(from, staying, everyField)
	s.restate(to, withTwins(moving, twins), everyField)
}

// handOver makes a part another record's. It comes to life there if the list that names it wins.
func (s *step) handOver(part *model.Record, from, to *touch, field config.FieldID) {
	s.edit(part).record.Owner = to.record.ID
	if cell := from.record.Cell(field); cell != nil {
		cell.Dormant = slices.DeleteFunc(cell.Dormant, func(id model.RecordID) bool { return id == part.ID })
	}
	cell := to.cell(field)
	cell.Dormant = append(cell.Dormant, part.ID)
}

// voices is who spoke on one side, and when.
type voices struct {
	senders  map[config.IntegrationID]bool
	receipts map[model.Instant]bool
}

func voicesOf(statements []model.Statement) voices {
	v := voices{map[config.IntegrationID]bool{}, map[model.Instant]bool{}}
	for _, statement := range statements {
		v.senders[statement.Sender], v.receipts[statement.ReceivedAt] = true, true
	}
	return v
}

// dividePart sends each statement about a part the way that its message's statement about the owner went.
// An acknowledgement of the part alone goes with its sender.
func dividePart(statements []model.Statement, stayers, movers voices) (staying, moving []model.Statement) {
	for _, statement := range statements {
		moves := movers.receipts[statement.ReceivedAt] || !stayers.senders[statement.Sender]
		if moves {
			moving = append(moving, statement)
		}
		if !moves || stayers.receipts[statement.ReceivedAt] {
			staying = append(staying, statement)
		}
	}
	return staying, moving
}

// withTwins returns statements that list each part's twin in its place.
func withTwins(statements []model.Statement, twins map[model.RecordID]model.RecordID) []model.Statement {
	for i := range statements {
		says := slices.Clone(statements[i].Says)
		for j := range says {
			targets := value.Targets[model.RecordID](says[j].Value)
			for k, id := range targets {
				if twin := twins[id]; twin != 0 {
					targets[k] = twin
				}
			}
			if len(targets) > 0 {
				says[j].Value = value.Refs(targets, says[j].Value.IsList())
			}
		}
		statements[i].Says = says
	}
	return statements
}
