package sccp

import "github.com/strata-compiler/strata/ir"

// A function is what is known of a callable op.
type function struct {
	escapes  bool // Something other than a call refers to it.
	calls    []*ir.Op
	returned []fact
}

func (s *solver) function(op *ir.Op) *function {
	slot := s.functions.Slot(op)
	if *slot == nil {
		*slot = new(function)
		if callable, ok := ir.As[ir.Callable](op); ok {
			(*slot).returned = make([]fact, len(callable.Signature().Results()))
		}
	}
	return *slot
}

// callee returns the function that a call runs, if its body is among the ops being solved.
func (s *solver) callee(call ir.Call) (ir.Callable, bool) {
	if call.CallTarget() == nil {
		return nil, false
	}
	callee, ok := ir.As[ir.Callable](s.symbols.Resolve(call.Operation(), call.CallTarget()))
	return callee, ok && s.root.Contains(callee.Operation()) && !callee.Body().IsEmpty()
}

// findEscapes sorts the references to each function into calls and the rest.
func (s *solver) findEscapes() {
	ir.Walk(s.root, func(op *ir.Op) {
		var target *ir.SymbolRefAttr
		if call, ok := ir.As[ir.Call](op); ok {
			if callee, ok := s.callee(call); ok {
				f := s.function(callee.Operation())
				target, f.calls = call.CallTarget(), append(f.calls, op)
			}
		}
		ir.SymbolRefs(op, func(ref *ir.SymbolRefAttr) {
			if ref == target {
				target = nil
				return
			}
			for _, table := range [...]*ir.Op{op, ir.EnclosingWith(op, ir.SymbolTable)} {
				if table != nil && table.Has(ir.SymbolTable) && s.root.Contains(table) {
					s.symbols.Path(table, ref, func(symbol *ir.Op) { s.function(symbol).escapes = true })
				}
			}
		})
	})
}

// isOnlyCalled reports whether op is a function that runs only through calls that the solver sees.
func (s *solver) isOnlyCalled(op *ir.Op) bool {
	table := op.Parent()
	return ir.Is[ir.Callable](op) && table.Has(ir.SymbolTable) &&
		ir.IsDiscardable(op, ir.IsSealed(table, s.root)) && !s.function(op).escapes
}

func (s *solver) visitCall(call ir.Call) {
	op := call.Operation()
	s.openRegions(op)
	callee, ok := s.callee(call)
	if !ok {
		s.giveUp(op.Results())
		return
	}
	body := callee.Body()
	s.reach(body.Entry())
	s.pass(call.CallArgs(), body.Args(), body.Args())
	returned := s.function(callee.Operation()).returned
	if len(returned) != len(op.Results()) {
		s.giveUp(op.Results())
		return
	}
	for i, result := range op.Results() {
		s.learn(result, returned[i])
	}
}

func (s *solver) visitReturn(op, function *ir.Op) {
	f, changed := s.function(function), false
	for i := range f.returned {
		value := varying
		if op.Has(ir.ReturnLike) && len(op.Operands()) == len(f.returned) {
			value = s.facts.Get(op.Operand(i))
		}
		changed = f.returned[i].merge(value) || changed
	}
	if changed {
		for _, call := range f.calls {
			s.enqueue(call)
		}
	}
}
