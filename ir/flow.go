package ir

// VerifyFlows checks that the values passed at each step of op's control flow fit those that receive them.
func VerifyFlows(flowing RegionFlow) (err error) {
	op := flowing.Operation()
	var from *Op
	check := func(flow Flow) {
		if err == nil && !SameTypes(flow.Values, flow.Inputs) {
			err = flowMismatch(op, from, flow)
		}
	}
	flowing.Flows(nil, nil, check)
	for _, region := range op.Regions() {
		for block := range region.Blocks() {
			if from = block.last; from != nil && from.Has(Terminator) && len(from.Successors()) == 0 {
				flowing.Flows(from, nil, check)
			}
		}
	}
	return err
}

func flowMismatch(op, from *Op, flow Flow) error {
	source, target := "parent", "parent"
	if from != nil {
		source = "Operation " + from.Name()
	}
	for i, region := range op.Regions() {
		if region == flow.To {
			target = Sprintf("Region #%d", i)
		}
	}
	if len(flow.Values) != len(flow.Inputs) {
		return op.Errorf("along control flow edge from %s to %s: region branch point has %d operands, but region successor needs %d inputs",
			source, target, len(flow.Values), len(flow.Inputs))
	}
	i := 0
	for flow.Values[i].typ == flow.Inputs[i].typ {
		i++
	}
	return op.Errorf("along control flow edge from %s to %s: successor operand type #%d %v should match successor input type #%d %v",
		source, target, i, flow.Values[i].typ, i, flow.Inputs[i].typ)
}

// VerifyCarried checks that a loop's initial values, arguments, yielded values and results agree in number and type.
func VerifyCarried(loop *Op, inits, args, yielded []*Value) error {
	results := loop.Results()
	if len(args) != len(results) || len(inits) != len(results) {
		return loop.Errorf("mismatch in number of basic block args and defined values")
	}
	if len(yielded) != len(args) {
		return loop.Errorf("different number of region iter_args and yielded values: %d != %d", len(args), len(yielded))
	}
	for i, result := range results {
		switch {
		case inits[i].typ != result.typ:
			return loop.Errorf("types mismatch between %dth iter operand and defined value", i)
		case args[i].typ != result.typ:
			return loop.Errorf("types mismatch between %dth iter region arg and defined value", i)
		case yielded[i].typ != result.typ:
			return loop.Errorf("%d-th region iter_arg and %d-th yielded value have different type: %v != %v", i, i, result.typ, yielded[i].typ)
		}
	}
	return nil
}
