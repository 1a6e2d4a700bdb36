package hub

import (
	"cmp"
	"context"
	"strings"

	"github.com/skephub/skep/internal/config"
	"github.com/skephub/skep/internal/model"
)

// RuleNode is a place in the shape tree, with one integration's rule and how its messages fare there.
type RuleNode struct {
	*config.Node
	IsDefault       bool
	IsChanged       bool // the published version has another rule here
	Waiting, Failed int

	tree      *shapeTree
	published *config.Node // nil if the published version has no such place
}

type shapeTree struct {
	integration *config.Integration
	// These go by the paths of the published version.
	publishedRules map[string]config.Rule
	gaps           map[string]model.StatusCounts
}

// ShapeTree returns the root shapes, or the children of the node at a path.
func (h *Hub) ShapeTree(ctx context.Context, caller Caller, integrationKey, under string, showsDraft bool) ([]RuleNode, error) {
	return askDraftState(ctx, h, caller, func(d *draftState) (nodes []RuleNode, err error) {
		cfg := d.published
		if showsDraft {
			latest, err := d.latestEdition()
			if err != nil {
				return nil, err
			}
			cfg = latest.Config
		}
		tree := &shapeTree{}
		if tree.integration, err = IntegrationNamed(cfg, integrationKey); err != nil {
			return nil, err
		}
		if tree.publishedRules, err = d.reader.Rules(tree.integration.ID); err != nil {
			return nil, err
		}
		if tree.gaps, err = d.reader.CountGapsByNode(tree.integration.ID); err != nil {
			return nil, err
		}
		if under == "" {
			return tree.roots(cfg, d.published), nil
		}
		target, err := cfg.Node(tree.integration, under)
		if err != nil {
			return nil, err
		}
		return childrenAt(tree.roots(cfg, d.published), target.Path()), nil
	})
}

func (t *shapeTree) roots(cfg, published *config.Config) (roots []RuleNode) {
	before := published.IntegrationByID(t.integration.ID)
	for _, shape := range cfg.Shapes {
		if shape.IsPart {
			continue
		}
		var counterpart *config.Node
		if old := published.ShapeByID(shape.ID); old != nil && before != nil {
			counterpart = before.Root(old)
		}
		roots = append(roots, t.node(t.integration.Root(shape), counterpart))
	}
	return roots
}

func childrenAt(nodes []RuleNode, path string) []RuleNode {
	for _, node := range nodes {
		switch at := node.Path(); {
		case at == path:
			return node.Below()
		case strings.HasPrefix(path, at+"."):
			return childrenAt(node.Below(), path)
		}
	}
	return nil
}

// Below returns the node's children.
func (n RuleNode) Below() (children []RuleNode) {
	for _, child := range n.Children() {
		var counterpart *config.Node
		if n.published != nil {
			if old := n.published.Shape.FieldByID(child.Field.ID); old != nil {
				counterpart = n.published.Child(old)
			}
		}
		children = append(children, n.tree.node(child, counterpart))
	}
	return children
}

func (t *shapeTree) node(at, published *config.Node) RuleNode {
	_, isSet := t.integration.Rules[at.Path()]
	node := RuleNode{Node: at, IsDefault: !isSet, tree: t, published: published}
	var before config.Rule
	if published != nil {
		counts := t.gaps[published.Path()]
		node.Waiting, node.Failed = counts[model.Waiting], counts[model.Rejected]+counts[model.Failed]
		before = t.publishedRules[published.Path()]
	}
	node.IsChanged = at.Rule != cmp.Or(before, config.CreateIfNotFound)
	return node
}
