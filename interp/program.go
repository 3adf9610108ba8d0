// Package interp runs TTIR, KTIR, every stage between them, and plain programs.
//
//	program, err := interp.Load(module, "add_kernel")
//	x, out := interp.Random(ir.F32, []int64{100}, 1, -1, 1), interp.Zeros(ir.F32, 100)
//	_, err = program.Run(interp.Options{Grid: []int64{4}}, x, out, 100)
//	err = interp.Compare(out, want, interp.Tolerance{Relative: 1e-5})
package interp

import (
	"errors"
	"fmt"
	"strings"

	"github.com/strata-compiler/strata/dialects/ktdp"
	"github.com/strata-compiler/strata/dialects/tt"
	"github.com/strata-compiler/strata/interp/ops"
	"github.com/strata-compiler/strata/ir"
)

// A Program is a function to run, in a module that is valid and does not change while it runs.
type Program struct {
	Name   string
	Params []Param
	// Grid is the function's own grid, or nil.
	Grid []int64

	function  ir.Callable
	constants constants
	// These say what the function, or any that it may call, does.
	communicates, sharesScratchpads, isOrdered, isKTIR bool
	fixed                                              []FixedView
}

// A FixedView is memory that a program expects at a constant address.
type FixedView struct {
	// Address counts elements. Core is negative for global memory.
	Address, Core int64
	Elem          ir.Type
	// Shape is that of a dense array that covers the view.
	Shape []int64
}

// Load finds the named function of a module or, if entry is empty, the only one that could be meant.
func Load(module *ir.Op, entry string) (*Program, error) {
	function, err := findEntry(module, entry)
	if err != nil {
		return nil, err
	}
	p := &Program{function: function}
	op := function.Operation()
	p.Name, _ = ir.SymbolName(op)
	for i, arg := range function.Body().Args() {
		p.Params = append(p.Params, paramOf(i, arg, &p.constants))
	}
	if grid := op.Attr(ktdp.GridAttr); grid != nil {
		if !ir.IsArrayOf(grid, ir.Isa[*ir.IntegerAttr]) {
			return nil, op.Errorf("has a grid that is not a list of integers")
		}
		p.Grid, p.isKTIR = ir.DecodeArray(grid, ir.DecodeInt), true
	}
	p.survey(op)
	return p, nil
}

func findEntry(module *ir.Op, entry string) (ir.Callable, error) {
	var names []string
	var all, public []ir.Callable
	for _, function := range ir.Collect[ir.Callable](module) {
		if name, _ := ir.SymbolName(function.Operation()); !function.Body().IsEmpty() {
			if name == entry || name == "main" && entry == "" {
				return function, nil
			}
			names, all = append(names, name), append(all, function)
			if ir.Visibility(function.Operation()) == "public" {
				public = append(public, function)
			}
		}
	}
	switch {
	case len(all) == 0:
		return nil, errors.New("the input has no function to run")
	case entry != "":
		return nil, fmt.Errorf("there is no function '%s' to run; the input has %s", entry, listed(names))
	case len(public) == 1:
		return public[0], nil
	case len(all) == 1:
		return all[0], nil
	}
	return nil, fmt.Errorf("choose the entry among %s", listed(names))
}

func listed(names []string) string {
	const most = 8
	if len(names) > most {
		return fmt.Sprintf("%s and %d more", listed(names[:most]), len(names)-most)
	}
	return "'" + strings.Join(names, "', '") + "'"
}

// survey looks at what a function and those that it refers to do.
func (p *Program) survey(entry *ir.Op) {
	var symbols ir.Symbols
	var seen ir.Table[ir.Op, bool]
	seen.Set(entry, true)
	for work := []*ir.Op{entry}; len(work) > 0; work = work[1:] {
		ir.Walk(work[0], func(op *ir.Op) {
			p.communicates = p.communicates || ops.Communicates(op)
			p.isOrdered = p.isOrdered || ops.IsAtomic(op) || ops.MayPrint(op)
			p.isKTIR = p.isKTIR || op.Kind() == &ktdp.GetComputeTileIDKind
			if view, ok := ir.As[ktdp.ConstructMemoryViewOp](op); ok {
				p.surveyView(view)
			}
			ir.SymbolRefs(op, func(ref *ir.SymbolRefAttr) {
				if symbol := symbols.Resolve(op, ref); symbol != nil && !seen.Has(symbol) {
					seen.Set(symbol, true)
					work = append(work, symbol)
				}
			})
		})
	}
	p.isKTIR = p.isKTIR && !ir.Is[tt.FuncOp](entry)
}

func (p *Program) surveyView(view ktdp.ConstructMemoryViewOp) {
	space, core := view.MemorySpace(), int64(-1)
	if space.IsLocal {
		if core = space.Core; core == ktdp.OwnCore {
			return
		}
		p.sharesScratchpads = true
	}
	if address, ok := p.constants.of(ir.MixedValue(view.Offset())); ok {
		p.isKTIR = true
		if shape, ok := p.constants.coveringShape(view.MixedSizes(), view.MixedStrides()); ok {
			p.fixed = append(p.fixed, FixedView{address, core, ir.ElemOf(view.Type()), shape})
		}
	}
}

// FixedViews returns the views of constant address and size that others than the running core must have filled.
func (p *Program) FixedViews() []FixedView { return p.fixed }
