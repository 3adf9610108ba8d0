package ir

import "errors"

// verifyDeclared checks what the declaration says of one op. Once it passes, the view's accessors are safe to call.
func verifyDeclared(op *Op) error {
	info := op.info
	if op.nested != nil || len(info.Regions)+len(info.Successors) > 0 {
		if err := verifyNestedCounts(op); err != nil {
			return err
		}
	}
	if err := verifyInputs(op); err != nil {
		return err
	}
	if err := info.results.verify(op, "result", op.Results()); err != nil {
		return err
	}
	if op.nested != nil {
		return verifyRegionShapes(op)
	}
	return nil
}

func verifyNestedCounts(op *Op) error {
	regions, successors := op.info.Regions, op.info.Successors
	variadic := len(regions) > 0 && regions[len(regions)-1].Arity != Single
	if err := verifyCount(op, "region", len(op.Regions()), len(regions), variadic); err != nil {
		return err
	}
	variadic = len(successors) > 0 && successors[len(successors)-1].Arity != Single
	return verifyCount(op, "successor", len(op.Successors()), len(successors), variadic)
}

// verifyInputs checks the properties and the operands, which is all that type inference may rely on.
func verifyInputs(op *Op) error {
	info := op.info
	for i, a := range op.Props() {
		prop := &info.Props[i]
		switch {
		case a == nil && !prop.Optional && prop.Attr != AttrConstraint(&UnitProp):
			return op.Errorf("requires attribute '%s'", prop.Name)
		case a != nil && a != info.defaults[i] && !prop.Attr.Accepts(a):
			return op.Errorf("attribute '%s' failed to satisfy constraint: %s", prop.Name, prop.Attr.Describe())
		}
	}
	return info.operands.verify(op, "operand", op.Operands())
}

func verifyCount(op *Op, what string, got, declared int, lastIsVariadic bool) error {
	switch {
	case lastIsVariadic && got < declared-1:
		return op.Errorf("expected %d or more %ss, but found %d", declared-1, what, got)
	case !lastIsVariadic && got != declared:
		return op.Errorf("expected %d %ss, but found %d", declared, what, got)
	}
	return nil
}

func (g *grouping) verify(op *Op, what string, values []*Value) error {
	if g.variable == 0 && len(values) == len(g.defs) {
		for i, v := range values {
			c := g.defs[i].Type
			if repeats := i > 0 && c == g.defs[i-1].Type && v.typ == values[i-1].typ; !repeats && !c.Accepts(v.typ) {
				return op.Errorf("%s #%d must be %s, but got %v", what, i, c.Summary, v.typ)
			}
		}
		return nil
	}
	if err := g.verifySizes(op, what, len(values)); err != nil {
		return err
	}
	for group := range g.defs {
		def := &g.defs[group]
		start, end := g.bounds(op, len(values), group)
		if def.Arity == Optional && end-start > 1 {
			return op.Errorf("%s group starting at #%d requires 0 or 1 element, but found %d", what, start, end-start)
		}
		if def.Arity == Single && end-start != 1 {
			return op.Errorf("%s group starting at #%d requires 1 element, but found %d", what, start, end-start)
		}
		for i := start; i < end; i++ {
			if t := values[i].typ; !def.Type.Accepts(t) {
				prefix := [...]string{Variadic: "variadic of "}[def.Arity]
				return op.Errorf("%s #%d must be %s%s, but got %v", what, i, prefix, def.Type.Summary, t)
			}
		}
	}
	return nil
}

func (g *grouping) verifySizes(op *Op, what string, total int) error {
	fixed := len(g.defs) - g.variable
	if g.variable == 0 {
		return verifyCount(op, what, total, fixed, false)
	}
	if err := verifyCount(op, what, total, fixed+1, true); err != nil {
		return err
	}
	if g.segments < 0 {
		if (total-fixed)%g.variable != 0 {
			return op.Errorf("requires its variadic %s groups to have the same size", what)
		}
		return nil
	}
	name, sizes := op.info.Props[g.segments].Name, op.Props()[g.segments].(*DenseArrayAttr).Ints()
	if len(sizes) != len(g.defs) {
		return op.Errorf("'%s' attribute for specifying %s segments must have %d elements, but got %d", name, what, len(g.defs), len(sizes))
	}
	sum := 0
	for _, size := range sizes {
		if size < 0 {
			return op.Errorf("'%s' attribute cannot have negative elements", name)
		}
		sum += int(size)
	}
	if sum != total {
		return op.Errorf("%s count (%d) does not match with the total size (%d) specified in attribute '%s'", what, total, sum, name)
	}
	return nil
}

func verifyRegionShapes(op *Op) error {
	for i, region := range op.Regions() {
		def := &op.info.Regions[min(i, len(op.info.Regions)-1)]
		switch {
		case op.Has(SingleBlock) && region.first != region.last:
			return op.Errorf("expects region #%d to have 0 or 1 blocks", i)
		case op.Has(SingleBlock) && !op.Has(NoTerminator) && region.first != nil && region.first.first == nil:
			return op.Errorf("expects a non-empty block")
		case def.OneBlock && !region.HasOneBlock():
			return op.Errorf("region #%d ('%s') failed to verify constraint: region with 1 blocks", i, def.Name)
		case op.Has(GraphRegions) && region.first != region.last:
			return op.Errorf("expects graph region #%d to have 0 or 1 blocks", i)
		case op.Has(NoRegionArguments) && len(region.Args()) > 0:
			return op.Errorf("region should have no arguments")
		case region.first != nil && region.first.HasPredecessors():
			return Errorf(op.Loc(), "entry block of region may not have predecessors")
		}
	}
	return nil
}

// InferenceFailure returns the pair of errors by which MLIR reports that result types could not be inferred.
func InferenceFailure(op *Op, cause error) error {
	return errors.Join(cause, op.Errorf("failed to infer returned types"))
}
