// Package symboldce is the symbol-dce pass.
package symboldce

import (
	"slices"

	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/parallel"
	"github.com/strata-compiler/strata/ir/pass"
)

// Pass is symbol-dce.
var Pass = pass.Def[pass.NoOptions]{
	Name: "symbol-dce",
	Doc:  "Erases the private functions and other symbols that nothing live refers to.",
	Run:  run,
}

// liveness marks what can be reached from the ops that must stay.
type liveness struct {
	root       *ir.Op
	symbols    ir.Symbols
	live       ir.Table[ir.Op, struct{}]
	unexplored []*ir.Op // Live ops, each directly in a symbol table.
	candidates []*ir.Op
}

func (l *liveness) mark(op *ir.Op) {
	if !l.live.Has(op) {
		l.live.Set(op, struct{}{})
		l.unexplored = append(l.unexplored, op)
	}
}

func (l *liveness) enter(table *ir.Op) {
	sealed := ir.IsSealed(table, l.root)
	for op := range table.Regions()[0].Entry().Ops() {
		if ir.IsDiscardable(op, sealed) {
			l.candidates = append(l.candidates, op)
		} else {
			l.mark(op)
		}
	}
}

// findings are the references and the outermost symbol tables in an op.
type findings struct {
	refs   []*ir.SymbolRefAttr
	tables []*ir.Op
}

func (f *findings) visit(op *ir.Op) ir.WalkAction {
	ir.SymbolRefs(op, func(ref *ir.SymbolRefAttr) { f.refs = append(f.refs, ref) })
	if op.Has(ir.SymbolTable) {
		f.tables = append(f.tables, op)
		return ir.Skip
	}
	return ir.Advance
}

func (l *liveness) explore() {
	for len(l.unexplored) > 0 {
		ops := l.unexplored
		l.unexplored = nil
		found := make([]findings, len(ops))
		parallel.For(len(ops), func(_, i int) { ir.WalkPre(ops[i], found[i].visit) })
		for i, op := range ops {
			for _, ref := range found[i].refs {
				l.symbols.Path(op.Parent(), ref, l.mark)
			}
			for _, table := range found[i].tables {
				l.enter(table)
			}
		}
	}
}

func run(ctx *pass.Context, root *ir.Op, _ pass.NoOptions) error {
	if !root.Has(ir.SymbolTable) {
		return root.Errorf("was scheduled to run under SymbolDCE, but does not define a symbol table")
	}
	l := liveness{root: root}
	l.enter(root)
	ir.SymbolRefs(root, func(ref *ir.SymbolRefAttr) { l.symbols.Path(root, ref, l.mark) })
	l.explore()
	dead := slices.DeleteFunc(l.candidates, l.live.Has)
	for _, op := range dead {
		op.Erase()
	}
	ctx.SetChanged(len(dead) > 0)
	return nil
}
