// Package guardraggededges gives descriptor accesses Triton's meaning at the edge of an array, which KTIR's tiles lack:
// loads pad, and stores clip.
package guardraggededges

import (
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/pass"
	"github.com/strata-compiler/strata/ir/rewrite"
	"github.com/strata-compiler/strata/utils/descriptors"
	"github.com/strata-compiler/strata/utils/ranges"
)

// Options are those of Pass.
type Options struct {
	Grid []int64 `opt:"grid" help:"programs along each axis, which bounds the program ids; unbounded if absent"`
}

// Pass is --guard-ragged-edges.
var Pass = pass.Def[Options]{
	Name: "guard-ragged-edges",
	Doc: "Lowers each descriptor access that may overhang its array to a tile of only the elements in bounds. " +
		"It leaves the accesses that it proves in bounds, and the descriptors, to lower-descriptor-memory.",
	Scope: pass.Local,
	Run: func(ctx *pass.Context, root *ir.Op, opts Options) error {
		guard := pass.Scratch[Guard](ctx)
		guard.Ranges.Grid = opts.Grid
		changed, err := guard.Run(root)
		ctx.SetChanged(changed)
		return err
	},
}

// A Guard does the work of Pass. The zero Guard is ready to use.
type Guard struct {
	rewrite.Rewriter
	Ranges ranges.Analysis

	terms map[term]*ir.Value
}

// Run guards the accesses inside root.
func (g *Guard) Run(root *ir.Op) (changed bool, err error) {
	g.Ranges.Reset()
	if clear(g.terms); g.terms == nil {
		g.terms = map[term]*ir.Value{}
	}
	ir.Walk(root, func(op *ir.Op) {
		access, ok := ir.ViewOf(op).(descriptors.Access)
		if !ok || err != nil {
			return
		}
		var a array
		if a.desc, err = descriptors.Source(access); err != nil {
			return
		}
		a.Guard = g
		g.At(op)
		switch access := access.(type) {
		case descriptors.BlockAccess:
			changed = a.guardBlock(access) || changed
		case descriptors.RowAccess:
			a.guardRows(access)
			changed = true
		}
	})
	return changed, err
}
