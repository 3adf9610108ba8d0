// Package inlining replaces a call with the body of its callee.
package inlining

import (
	"slices"

	"github.com/strata-compiler/strata/ir"
)

// An Inliner inlines calls, on one goroutine.
type Inliner struct {
	// Dialects are the tool's. Without cf among them, a callee whose returns would become cf.br is not inlined.
	Dialects ir.Registry

	builder ir.Builder
}

const branchName = "cf.br"

// IsLegal reports whether the callee's body may take the call's place. The exceptions that dialects can make are
// [ir.InlineOptOut], [ir.InlineChecker] and [ir.InlineHost].
func (in *Inliner) IsLegal(call ir.Call, callee ir.Callable) bool {
	site, function, body := call.Operation(), callee.Operation(), callee.Body()
	if body.IsEmpty() || site.Has(ir.Terminator) || function.Contains(site) || optsOut(site) || optsOut(function) {
		return false
	}
	host := site.Parent()
	if !isStraightLine(body) && host.Kind() != function.Kind() && !takesBlocks(site.Block().Region()) {
		return false
	}
	if !sameTypes(call.CallArgs(), body.Args()) || !in.returnsFit(body, site) {
		return false
	}
	var args ir.Mapping
	args.MapAll(body.Args(), call.CallArgs())
	if limited, ok := ir.As[ir.InlineHost](host); ok && !limited.AcceptsInlined(call, callee, &args) {
		return false
	}
	return !ir.WalkPre(function, func(op *ir.Op) ir.WalkAction {
		checker, checks := op.Kind().Dialect.(ir.InlineChecker)
		if op != function && (op.Has(ir.Unregistered) || checks && !checker.MayInline(op, call, &args)) {
			return ir.Stop
		}
		return ir.Advance
	})
}

func optsOut(op *ir.Op) bool {
	optOut, ok := ir.As[ir.InlineOptOut](op)
	return ok && optOut.ForbidsInlining()
}

func isStraightLine(body *ir.Region) bool {
	return body.HasOneBlock() && body.Entry().Last().Has(ir.ReturnLike)
}

func takesBlocks(region *ir.Region) bool {
	host := region.Parent()
	defs := host.Def().Regions
	def := defs[min(slices.Index(host.Regions(), region), len(defs)-1)]
	return !host.MayHave(ir.SingleBlock) && !host.Has(ir.GraphRegions) && !def.OneBlock
}

func sameTypes(a, b []*ir.Value) bool {
	return slices.EqualFunc(a, b, func(x, y *ir.Value) bool { return x.Type() == y.Type() })
}

func (in *Inliner) returnsFit(body *ir.Region, site *ir.Op) bool {
	for block := range body.Blocks() {
		ret := block.Last()
		if !ret.Has(ir.ReturnLike) {
			continue
		}
		_, branches := ret.Kind().Dialect.(ir.InlineBrancher)
		if !sameTypes(ret.Operands(), site.Results()) || !body.HasOneBlock() && !branches && in.Dialects.Op(branchName) == nil {
			return false
		}
	}
	return true
}

// Copy replaces a call with a copy of the callee's body, and returns the calls in that copy. IsLegal must hold.
func (in *Inliner) Copy(call ir.Call, callee ir.Callable) []ir.Call {
	var body ir.Region
	var args ir.Mapping
	if !ir.Is[ir.InlineAdapter](callee.Operation()) {
		args.MapAll(callee.Body().Args(), call.CallArgs())
	}
	in.builder.CloneRegion(callee.Body(), &body, nil, &args)
	return in.splice(call, callee, &body)
}

// Move is Copy for a callee that is about to be erased: it takes the body itself.
func (in *Inliner) Move(call ir.Call, callee ir.Callable) []ir.Call {
	return in.splice(call, callee, callee.Body())
}

// splice puts a body in the call's place.
func (in *Inliner) splice(call ir.Call, callee ir.Callable, body *ir.Region) (calls []ir.Call) {
	site, entry := call.Operation(), body.Entry()
	markCalledFrom(body, site.Loc().Attr())
	args := call.CallArgs()
	if adapter, ok := ir.As[ir.InlineAdapter](callee.Operation()); ok {
		args = adapter.AdaptInlined(&in.builder, call, body)
	}
	for i, arg := range entry.Args() {
		arg.ReplaceAllUsesWith(args[i])
	}
	ir.WalkRegion(body, func(op *ir.Op) {
		if inner, ok := ir.As[ir.Call](op); ok {
			calls = append(calls, inner)
		}
	})
	head := site.Block()
	if isStraightLine(body) {
		ret := entry.Last()
		for i, result := range site.Results() {
			result.ReplaceAllUsesWith(ret.Operand(i))
		}
		ret.Erase()
		head.TakeOps(entry, site)
		entry.Erase()
		site.Erase()
		return calls
	}

	tail := head.SplitBefore(site)
	for _, result := range site.Results() {
		result.ReplaceAllUsesWith(tail.AddArg(result.Type(), result.Loc()))
	}
	site.Erase()
	for block := range body.Blocks() {
		if ret := block.Last(); ret.Has(ir.ReturnLike) {
			in.branchInstead(ret, tail)
		}
	}
	head.TakeOps(entry, nil)
	entry.Erase()
	head.Region().TakeBlocks(body, tail)
	return calls
}

func (in *Inliner) branchInstead(ret *ir.Op, to *ir.Block) {
	b := &in.builder
	b.At(ret)
	if brancher, ok := ret.Kind().Dialect.(ir.InlineBrancher); ok {
		brancher.NewBranch(b, to, ret.Operands())
	} else {
		ir.Begin(b, in.Dialects.Op(branchName)).Group(ret.Operands()...).Targets(to).Finish()
	}
	ret.Erase()
}

func markCalledFrom(body *ir.Region, caller ir.Location) {
	if caller != ir.NoLocation {
		body.MapLocs(func(loc ir.Loc) ir.Loc { return loc.With(ir.CallSite(loc.Attr(), caller)) })
	}
}
