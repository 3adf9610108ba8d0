package dependence

import (
	"errors"
	"slices"

	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/parallel"
)

// Callers is what a pass may assume of the callers that it cannot see. A pass embeds it in its options.
type Callers struct {
	MayOverlap bool `opt:"arguments-may-overlap" help:"let outside callers pass buffers that overlap, unless they are marked llvm.noalias"`
}

// EachFunction calls transform, in parallel, for root if it is a function and otherwise for each function inside it,
// and reports whether any changed. The analysis takes a function's arguments to be distinct buffers, as the affine
// dialect's passes require of outside callers, unless MayOverlap is set or something inside root may pass overlapping ones.
func (c Callers) EachFunction(root *ir.Op, transform func(function *ir.Op, an *Analysis) (changed bool, err error)) (bool, error) {
	var functions []*ir.Op
	ir.WalkPre(root, func(op *ir.Op) ir.WalkAction {
		if !ir.Is[ir.Callable](op) {
			return ir.Advance
		}
		functions = append(functions, op)
		return ir.Skip
	})
	overlapped := overlappedFunctions(functions)
	changed, errs := make([]bool, len(functions)), make([]error, len(functions))
	parallel.For(len(functions), func(_, i int) {
		name, _ := ir.SymbolName(functions[i])
		// All the callers of a private root are out of sight, and have promised nothing.
		unseen := functions[i] == root && ir.Visibility(root) != "public"
		changed[i], errs[i] = transform(functions[i], &Analysis{DistinctArguments: !c.MayOverlap && !overlapped[name] && !unseen})
	})
	return slices.Contains(changed, true), errors.Join(errs...)
}

// overlappedFunctions returns the names of the functions to which the others may pass overlapping buffers.
func overlappedFunctions(functions []*ir.Op) map[string]bool {
	overlapped, named := map[string]bool{}, map[string][]*ir.Op{}
	for _, function := range functions {
		name, _ := ir.SymbolName(function)
		named[name] = append(named[name], function)
	}
	isNew := func(v *ir.Value) bool {
		call, ok := ir.DefinedBy[ir.Call](v)
		if !ok || call.CallTarget() == nil {
			return IsFresh(v)
		}
		callees := named[call.CallTarget().Root]
		return len(callees) == 1 && returnsNewBuffer(callees[0])
	}
	for pending := slices.Clone(functions); len(pending) > 0; pending = pending[1:] {
		caller, _ := ir.SymbolName(pending[0])
		an := Analysis{DistinctArguments: !overlapped[caller]}
		ir.Walk(pending[0], func(op *ir.Op) {
			ir.SymbolRefs(op, func(ref *ir.SymbolRefAttr) {
				callee := ref.Root
				if nested := ref.Nested(); len(nested) > 0 {
					callee = nested[len(nested)-1]
				}
				if call, ok := ir.As[ir.Call](op); !overlapped[callee] && (!ok || an.anyOverlap(call.CallArgs(), isNew)) {
					overlapped[callee], pending = true, append(pending, named[callee]...)
				}
			})
		})
	}
	return overlapped
}

// returnsNewBuffer reports whether a function's only result is a buffer that it allocates.
func returnsNewBuffer(function *ir.Op) bool {
	body := function.Regions()[0]
	if !body.HasOneBlock() || body.Entry().Last() == nil {
		return false
	}
	returned := body.Entry().Last().Operands()
	return len(returned) == 1 && IsFresh(Root(returned[0]))
}

func (an *Analysis) anyOverlap(args []*ir.Value, isNew func(*ir.Value) bool) bool {
	var seen ir.Table[ir.Value, bool]
	var news, parameters, others []*ir.Value
	for _, arg := range args {
		if !ir.IsMemRef(arg.Type()) {
			continue
		}
		root := Root(arg)
		overlaps := func(roots []*ir.Value) bool {
			return slices.ContainsFunc(roots, func(other *ir.Value) bool { return an.MayAlias(root, other) })
		}
		// Most of a long list is of a sort whose members are apart.
		sort := &others
		if isNew(root) {
			sort = &news
		} else if an.DistinctArguments && isArgument(root) && (parameters == nil || parameters[0].Block() == root.Block()) {
			sort = &parameters
		}
		if seen.Has(root) || overlaps(others) || sort != &news && overlaps(news) || sort != &parameters && overlaps(parameters) {
			return true
		}
		seen.Set(root, true)
		*sort = append(*sort, root)
	}
	return false
}
