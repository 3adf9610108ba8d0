package spirv

import (
	"slices"

	"github.com/strata-compiler/strata/dialects/spirv"
	"github.com/strata-compiler/strata/ir"
)

// An escape is a block outside a construct to which it jumps, as a break or a continue does. A region has only one way
// out, so each such jump goes to the merge block instead, with a flag on which the code after the op branches.
type escape struct {
	target *ir.Block
	// flag is the position of the flag among the merge block's arguments. The target's arguments follow it.
	flag int
}

// wrap makes the op that holds a region, at the start of a block, and passes out the values that are used later.
func (s *structurer) wrap(kind *ir.OpKind, control ir.Attr, region *ir.Region, after *ir.Block) {
	exit := region.Last()
	leaked, own := leakedValues(region), len(exit.Args())
	escapes := s.redirectEscapes(region)
	yielded := append(slices.Clone(exit.Args()), leaked...)
	if len(escapes) > 0 {
		s.passThroughExit(region, leaked)
		yielded = exit.Args()
	}
	s.b.SetPoint(ir.AtEnd(exit))
	spirv.NewMerge(s.b, yielded)

	s.b.SetPoint(ir.AtStart(after))
	state := ir.Begin(s.b, kind).Prop(0, control).Returns(ir.TypesOf(yielded)...)
	state.Regions = append(state.Regions, region)
	results := state.Finish().Results()
	isOutside := func(use *ir.Use) bool { return !region.Contains(use.Owner().Block()) }
	for i, arg := range exit.Args()[:own] {
		arg.ReplaceUsesIf(results[i], isOutside)
	}
	for i, v := range leaked {
		v.ReplaceUsesIf(results[len(results)-len(leaked)+i], isOutside)
	}

	block, rest := after, after.First().Next()
	for _, e := range escapes {
		next := block.SplitBefore(rest)
		s.nesting.Set(next, s.nesting.Get(after))
		s.b.SetPoint(ir.AtEnd(block))
		spirv.NewBranchConditional(s.b, results[e.flag], results[e.flag+1:][:len(e.target.Args())], nil, e.target, next)
		block = next
	}
}

// leakedValues lists what a region's blocks, other than the last, define for code outside it.
func leakedValues(region *ir.Region) (leaked []*ir.Value) {
	add := func(values []*ir.Value) {
		for _, v := range values {
			for user := range v.Users() {
				if !region.Contains(user.Block()) {
					leaked = append(leaked, v)
					break
				}
			}
		}
	}
	for block := region.Entry(); block != region.Last(); block = block.Next() {
		for op := range block.Ops() {
			add(op.Results())
		}
		add(block.Args())
	}
	return leaked
}

func (s *structurer) redirectEscapes(region *ir.Region) (escapes []escape) {
	exit := region.Last()
	own := len(exit.Args())
	for block := range region.Blocks() {
		for _, target := range block.Successors() {
			if target.Region() != region && !slices.ContainsFunc(escapes, func(e escape) bool { return e.target == target }) {
				escapes = append(escapes, escape{target, len(exit.Args())})
				exit.AddArg(ir.I1, s.b.Loc)
				for _, arg := range target.Args() {
					exit.AddArg(arg.Type(), arg.Loc())
				}
			}
		}
	}
	for block := region.Entry(); len(escapes) > 0 && block != exit; block = block.Next() {
		for i, target := range block.Successors() {
			if target != exit && target.Region() == region {
				continue
			}
			branch := ir.ViewOf(block.Last()).(ir.Branch)
			s.b.SetPoint(ir.Before(block.Last()))
			passed := func(taken bool, args []*ir.Value) []*ir.Value {
				if taken {
					return slices.Clone(branch.SuccessorOperands(i))
				}
				return s.undefined(args)
			}
			operands := passed(target == exit, exit.Args()[:own])
			for _, e := range escapes {
				operands = append(operands, spirv.NewConstantOf(s.b, ir.Bool(target == e.target)).Out())
				operands = append(operands, passed(target == e.target, e.target.Args())...)
			}
			block.Last().SetSuccessor(i, exit)
			branch.SetSuccessorOperands(i, operands)
		}
	}
	return escapes
}

func (s *structurer) undefined(like []*ir.Value) (values []*ir.Value) {
	for _, v := range like {
		values = append(values, spirv.NewUndef(s.b, v.Type()).Out())
	}
	return values
}

// passThroughExit makes values arguments of the merge block, since with the new edges they may not dominate it.
func (s *structurer) passThroughExit(region *ir.Region, values []*ir.Value) {
	exit := region.Last()
	var dominance ir.Dominance
	for edge := range exit.Predecessors() {
		branch := ir.ViewOf(edge.Owner()).(ir.Branch)
		s.b.SetPoint(ir.Before(edge.Owner()))
		operands := slices.Clone(branch.SuccessorOperands(edge.Index()))
		for _, v := range values {
			if !dominance.BlockDominates(v.Block(), edge.Owner().Block()) {
				v = spirv.NewUndef(s.b, v.Type()).Out()
			}
			operands = append(operands, v)
		}
		branch.SetSuccessorOperands(edge.Index(), operands)
	}
	for _, v := range values {
		exit.AddArg(v.Type(), v.Loc())
	}
}
