package rewrite

import (
	"slices"

	"github.com/strata-compiler/strata/ir"
)

// A cluster is blocks that do the same, but perhaps to different values from outside. The first is the one to stay.
type cluster []*ir.Block

// mergeAlikeBlocks merges each cluster into one block, which takes the values that differ as arguments.
func mergeAlikeBlocks(region *ir.Region) (merged bool) {
	var edges edgeEditor
	for again := true; again; {
		again = false
		for _, c := range clustersOf(region) {
			again = len(c) > 1 && c.merge(&edges) || again
		}
		edges.settleAll()
		merged = merged || again
	}
	return merged
}

func clustersOf(region *ir.Region) []cluster {
	type key struct {
		shape     uint64
		successor *ir.Block
	}
	var clusters []cluster
	candidates := map[key][]int{}
	for block := region.Entry().Next(); block != nil; block = block.Next() {
		if !isSelfContained(block) {
			continue
		}
		var k key
		for op := range block.Ops() {
			k.shape = k.shape*31 + op.HashShape()
		}
		if successors := block.Successors(); len(successors) > 0 {
			k.successor = successors[0]
		}
		if i := slices.IndexFunc(candidates[k], func(c int) bool { return areAlike(clusters[c][0], block) }); i >= 0 {
			clusters[candidates[k][i]] = append(clusters[candidates[k][i]], block)
		} else {
			candidates[k], clusters = append(candidates[k], len(clusters)), append(clusters, cluster{block})
		}
	}
	return clusters
}

// isSelfContained reports whether the block has no inner ops, and no other block uses its values.
func isSelfContained(block *ir.Block) bool {
	escapes := func(v *ir.Value) bool {
		for user := range v.Users() {
			if user.Block() != block {
				return true
			}
		}
		return false
	}
	for op := range block.Ops() {
		if op.Has(ir.NeverMerge) || slices.ContainsFunc(op.Results(), escapes) ||
			slices.ContainsFunc(op.Regions(), func(r *ir.Region) bool { return !r.IsEmpty() }) {
			return false
		}
	}
	return !slices.ContainsFunc(block.Args(), escapes)
}

func areAlike(a, b *ir.Block) bool {
	if !ir.SameTypes(a.Args(), b.Args()) || !slices.Equal(a.Successors(), b.Successors()) {
		return false
	}
	var counterparts ir.Mapping
	counterparts.MapAll(a.Args(), b.Args())
	x, y := a.First(), b.First()
	for ; x != nil && y != nil && x.SameShapeAs(y); x, y = x.Next(), y.Next() {
		for i, u := range x.Operands() {
			v := y.Operand(i)
			if u.Block() == a || v.Block() == b {
				if counterparts.Value(u) != v {
					return false
				}
			} else if u != v && (isFromBranch(u) || isFromBranch(v)) {
				return false
			}
		}
		counterparts.MapAll(x.Results(), y.Results())
	}
	return x == nil && y == nil
}

// isFromBranch reports whether a terminator defines v, and so could not also pass it on.
func isFromBranch(v *ir.Value) bool {
	return v.DefiningOp() != nil && len(v.DefiningOp().Successors()) > 0
}

func (c cluster) merge(edges *edgeEditor) bool {
	leader := c[0]
	// A parameter is an operand of the leader, and the value that each block has there.
	type parameter struct {
		op      *ir.Op
		operand int
		values  []*ir.Value
	}
	var parameters []parameter
	peers := make([]*ir.Op, len(c))
	for i, block := range c {
		edges.settle(block.Last())
		peers[i] = block.First()
	}
	for op := range leader.Ops() {
		for i, v := range op.Operands() {
			if v.Block() != leader && slices.ContainsFunc(peers, func(peer *ir.Op) bool { return peer.Operand(i) != v }) {
				values := make([]*ir.Value, len(peers))
				for j, peer := range peers {
					values[j] = peer.Operand(i)
				}
				parameters = append(parameters, parameter{op, i, values})
			}
		}
		for i, peer := range peers {
			peers[i] = peer.Next()
		}
	}
	if len(parameters) > 0 && slices.ContainsFunc(c, func(block *ir.Block) bool { return !hasFreeArgs(block) }) {
		return false
	}
	// Operands that agree in every block share one argument.
	var distinct [][]*ir.Value
	firstNew := len(leader.Args())
	for _, p := range parameters {
		i := slices.IndexFunc(distinct, func(values []*ir.Value) bool { return slices.Equal(values, p.values) })
		if i < 0 {
			i, distinct = len(distinct), append(distinct, p.values)
			leader.AddArg(p.values[0].Type(), p.values[0].Loc())
		}
		p.op.SetOperand(p.operand, leader.Args()[firstNew+i])
	}
	for i, block := range c {
		for edge := range block.Predecessors() {
			if len(distinct) > 0 {
				passed, _ := incoming(edge)
				passed = slices.Clone(passed)
				for _, values := range distinct {
					passed = append(passed, values[i])
				}
				edges.set(edge, passed)
			}
			if block != leader {
				edge.Owner().SetSuccessor(edge.Index(), leader)
			}
		}
	}
	for _, block := range c[1:] {
		block.Erase()
	}
	return true
}

// dropUniformArgs replaces each block argument that receives the same value on every edge with that value.
func dropUniformArgs(region *ir.Region) (dropped bool) {
	var uniform ir.Table[ir.Value, struct{}]
	for block := range region.Blocks() {
		if !hasFreeArgs(block) {
			continue
		}
		for _, arg := range block.Args() {
			if v := onlyIncoming(arg); v != nil && v != arg {
				arg.ReplaceAllUsesWith(v)
				uniform.Set(arg, struct{}{})
			}
		}
	}
	var edges edgeEditor
	for block := range region.Blocks() {
		dropped = edges.eraseArgs(block, uniform.Has) || dropped
	}
	edges.settleAll()
	return dropped
}

func onlyIncoming(arg *ir.Value) (only *ir.Value) {
	for edge := range arg.Block().Predecessors() {
		values, _ := incoming(edge)
		if only != nil && only != values[arg.Index()] {
			return nil
		}
		only = values[arg.Index()]
	}
	return only
}
