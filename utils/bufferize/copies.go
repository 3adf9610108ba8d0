package bufferize

import (
	"slices"

	"github.com/strata-compiler/strata/ir"
)

// A plannedCopy gives an operand a buffer of its own.
type plannedCopy struct {
	Operand
	// result, if set, is the view that the op makes of the operand. It may be smaller, so it is copied instead.
	result   *ir.Value
	contents bool
}

// planCopies lists all the copies before any is made, since the first would make the analysis stale.
func (a *Analysis) planCopies(copies []plannedCopy) []plannedCopy {
	for _, n := range a.nodes {
		for i := range n.uses {
			if u := &n.uses[i]; !u.inPlace && a.access(u)&Uncopied == 0 {
				undefined := a.decided && a.isUndefined(u.value)
				copies = append(copies, plannedCopy{u.Operand, a.onlyView(u), !undefined && a.needsContents(u)})
			}
		}
		if a.decided && len(n.op.Regions()) > 0 {
			for _, escaping := range n.model.Escapes(a, n.op) {
				copies = append(copies, plannedCopy{escaping, nil, true})
			}
		}
	}
	return copies
}

func (a *Analysis) onlyView(u *use) *ir.Value {
	if len(u.aliases) != 1 || a.access(u)&Write != 0 {
		return nil
	}
	if view := u.aliases[0].to; !view.IsBlockArg() && view.sources.next == nil && view.Type().(ir.Shaped).HasRank() {
		return view.Value
	}
	return nil
}

func (r *Rewriter) makeCopy(c plannedCopy) {
	r.At(c.Op)
	if !c.Value().Type().(ir.Shaped).HasRank() {
		r.Fail(ir.Errorf(c.Op.Loc(), "copying of unranked tensors is not implemented"))
	}
	if c.result == nil {
		c.Op.SetOperand(c.Index, r.Allocate(r, c.Value(), c.contents))
		return
	}
	uses := slices.Collect(c.result.Uses())
	r.SetPoint(ir.After(c.Op))
	own := r.Allocate(r, c.result, c.contents)
	for _, u := range uses {
		if u.Owner().Kind() != r.Dim {
			u.Set(own)
		}
	}
}
