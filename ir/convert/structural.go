package convert

import (
	"slices"

	"github.com/strata-compiler/strata/ir"
)

// A Structure is a set of sorts of op that only pass values on, and so work with any types.
type Structure uint8

// Each sort is found through its interface in package ir.
const (
	Signatures  Structure = 1 << iota // Of callables, with the arguments of all their blocks.
	Calls                             // With their results.
	Returns                           // From callables.
	Branches                          // The operands that they pass to blocks.
	RegionFlows                       // Loops and conditionals, with their terminators.

	AllStructure = Signatures | Calls | Returns | Branches | RegionFlows
)

func (s Structure) parts(types *TypeConverter) (patterns []Pattern, rules []Rule) {
	add := func(sort Structure, pattern Pattern, rule Rule) {
		if s&sort != 0 {
			patterns, rules = append(patterns, pattern), append(rules, rule)
		}
	}
	add(Signatures, OnMany(ConvertSignature), LegalIf(func(op ir.Callable) bool {
		return types.IsLegal(op.Signature().Inputs()...) && types.IsLegal(op.Signature().Results()...) && types.IsLegalRegion(op.Body())
	}))
	add(Calls, OnMany(convertCall), LegalIf(func(op ir.Call) bool { return types.IsLegalOp(op.Operation()) }))
	add(Branches, OnMany(convertBranch), LegalIf(func(op ir.Branch) bool {
		for i := range op.Operation().Successors() {
			if !types.AreLegal(op.SuccessorOperands(i)) {
				return false
			}
		}
		return true
	}))
	add(RegionFlows, OnMany(convertRegionFlow), LegalIf(func(op ir.RegionFlow) bool {
		return !slices.ContainsFunc(allFlows(op), func(f ir.Flow) bool { return !types.AreLegal(f.Inputs) })
	}))
	add(Returns|RegionFlows, OnMany(s.convertTerminator).Where(isExit), Rule{covers: isExit, decide: func(op *ir.Op) legality {
		flows, ok := s.exitFlows(op)
		if !ok {
			return unknown
		}
		return legalIf(!slices.ContainsFunc(flows, func(f ir.Flow) bool { return !types.AreLegal(f.Values) }))
	}})
	return patterns, rules
}

// ConvertSignature converts, in place, a callable's type and the arguments of its blocks. Each new argument or result
// keeps the attributes of the one that it came from.
func ConvertSignature(rw *Rewriter, callable ir.Callable) bool {
	op, old := callable.Operation(), callable.Signature()
	signature := rw.Types.Signature(old)
	if signature == nil || !rw.ConvertRegion(callable.Body()) {
		return false
	}
	rw.Modify(op, func() {
		op.SetAttr("function_type", signature)
		rw.spreadAttrs(op, old.Inputs(), old.Results())
	})
	return true
}

func (rw *Rewriter) spreadAttrs(op *ir.Op, inputs, results []ir.Type) {
	spread := func(name string, types []ir.Type) {
		attrs, ok := op.Attr(name).(*ir.ArrayAttr)
		if !ok || len(attrs.Items()) != len(types) {
			return
		}
		var items []ir.Attr
		for i, t := range types {
			expanded, _ := rw.Types.Expanded(t)
			for range expanded {
				items = append(items, attrs.Items()[i])
			}
		}
		op.SetAttr(name, ir.Array(items...))
	}
	spread("arg_attrs", inputs)
	spread("res_attrs", results)
}

func convertCall(rw *Rewriter, call ir.Call) bool {
	op := call.Operation()
	rebuilt := rw.Rebuild(op, op.Kind())
	if rebuilt != nil {
		rw.spreadAttrs(rebuilt, ir.TypesOf(call.CallArgs()), ir.TypesOf(op.Results()))
	}
	return rebuilt != nil
}

func convertBranch(rw *Rewriter, op ir.Branch) bool {
	rw.Modify(op, func() {
		for i := range op.Operation().Successors() {
			op.SetSuccessorOperands(i, rw.ConvertedAll(op.SuccessorOperands(i)...))
		}
	})
	return true
}

// convertRegionFlow leaves alone what does not flow, such as a loop's bounds, since the op may need those types.
func convertRegionFlow(rw *Rewriter, view ir.RegionFlow) bool {
	op, flows := view.Operation(), allFlows(view)
	var flowing ir.Table[ir.Value, struct{}]
	for _, flow := range flows {
		if !rw.Types.CanConvert(flow.Inputs) {
			return false
		}
		for _, input := range flow.Inputs {
			flowing.Set(input, struct{}{})
		}
	}
	rebuilt := rw.rebuildFlowing(op, flowsFrom(view, nil))
	if rebuilt == nil {
		return false
	}
	for _, region := range rebuilt.Regions() {
		for block := range region.Blocks() {
			rw.ChangeSignature(block, func(arg *ir.Value) []ir.Type {
				if flowing.Has(arg) || !block.IsEntry() && rw.Types.CanConvert(block.Args()) {
					return rw.convertedTypes(arg)
				}
				return []ir.Type{arg.Type()}
			})
		}
	}
	return true
}

func (s Structure) convertTerminator(rw *Rewriter, op *ir.Op) bool {
	flows, ok := s.exitFlows(op)
	return ok && rw.rebuildFlowing(op, flows) != nil
}

// rebuildFlowing converts the operands that flow. It tells them by position, as one value may also be a bound.
func (rw *Rewriter) rebuildFlowing(op *ir.Op, flows []ir.Flow) *ir.Op {
	return rw.rebuild(op, op.Kind(), func(group []*ir.Value) bool {
		return len(group) > 0 && slices.ContainsFunc(flows, func(flow ir.Flow) bool { return ir.IndexIn(flow.Values, group) >= 0 })
	})
}

func isExit(kind *ir.OpKind) bool {
	return kind.Def().Flags&ir.Terminator != 0 && len(kind.Def().Successors) == 0
}

// exitFlows returns what a terminator hands to the op around it, if s covers that op.
func (s Structure) exitFlows(terminator *ir.Op) ([]ir.Flow, bool) {
	if parent, ok := ir.As[ir.RegionFlow](terminator.Parent()); ok && s&RegionFlows != 0 {
		return flowsFrom(parent, terminator), true
	}
	return []ir.Flow{{Values: terminator.Operands()}}, s&Returns != 0 && ir.Is[ir.Callable](terminator.Parent())
}

func flowsFrom(op ir.RegionFlow, from *ir.Op) (flows []ir.Flow) {
	op.Flows(from, nil, func(flow ir.Flow) { flows = append(flows, flow) })
	return flows
}

func allFlows(op ir.RegionFlow) []ir.Flow {
	flows := flowsFrom(op, nil)
	for _, region := range op.Operation().Regions() {
		for block := range region.Blocks() {
			if last := block.Terminator(); last != nil && isExit(last.Kind()) {
				flows = append(flows, flowsFrom(op, last)...)
			}
		}
	}
	return flows
}
