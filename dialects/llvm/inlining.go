package llvm

import (
	"slices"

	"github.com/strata-compiler/strata/ir"
)

// MayInline implements ir.InlineChecker.
func (Dialect) MayInline(op *ir.Op, _ ir.Call, _ *ir.Mapping) bool {
	return op.Kind() != &VaStartKind && op.Kind() != &BlockTagKind
}

// NewBranch implements ir.InlineBrancher.
func (Dialect) NewBranch(b *ir.Builder, to *ir.Block, operands []*ir.Value) { NewBr(b, operands, to) }

// ForbidsInlining implements ir.InlineOptOut.
func (op CallOp) ForbidsInlining() bool { return op.NoInline() }

// ForbidsInlining implements ir.InlineOptOut. The linker may replace a weak or linkonce function by a different one.
func (op FuncOp) ForbidsInlining() bool {
	if op.NoInline() || op.FunctionType().variadic || op.HasPersonality() || op.Linkage() == LinkageWeak || op.Linkage() == LinkageLinkonce {
		return true
	}
	return slices.ContainsFunc(op.ArgAttrs().Items(), func(a ir.Attr) bool { return a.(*ir.DictAttr).Get("llvm.inalloca") != nil }) ||
		slices.ContainsFunc(op.Passthrough().Items(), func(a ir.Attr) bool {
			name, ok := a.(*ir.StringAttr)
			return ok && slices.Contains([]string{"noinline", "noduplicate", "presplitcoroutine", "returns_twice", "strictfp"}, name.Value)
		})
}

// AdaptInlined implements ir.InlineAdapter.
func (op FuncOp) AdaptInlined(b *ir.Builder, call ir.Call, body *ir.Region) []*ir.Value {
	site, args := call.Operation(), slices.Clone(call.CallArgs())
	var noalias []*ir.Value
	for i, arg := range body.Args() {
		attrs := ir.AttrsAt(op.Op, ir.ArgAttrsAttr, i)
		if t, ok := attrs.Get("llvm.byval").(ir.Type); ok {
			args[i] = op.passByValue(b, site, args[i], t, max(1, ir.I64Prop.Get(attrs.Get("llvm.align"))))
		} else if attrs.Get("llvm.noalias") != nil {
			noalias = append(noalias, arg)
		}
	}
	adaptAllocas(b, site, body)
	renewAliasScopes(body)
	b.At(site)
	scopeNoalias(b, op.SymName(), body, noalias)
	inheritMetadata(site, body)
	return args
}

// frameOf returns the block in which stack slots for the code at site belong.
func frameOf(site *ir.Op) *ir.Block {
	for !site.Parent().MayHave(ir.IsolatedFromAbove) && !site.Parent().Has(ir.AllocationScope) {
		site = site.Parent()
	}
	return site.Block().Region().Entry()
}

// passByValue returns a pointer to a copy of an argument, or the argument if the callee cannot tell the difference.
func (op FuncOp) passByValue(b *ir.Builder, site *ir.Op, arg *ir.Value, t ir.Type, align int64) *ir.Value {
	layout, effects := LayoutAround(site), op.MemoryEffects()
	writes := func(field string) bool { return ModRef(effects.Int(field))&ModRefWrite != 0 }
	// A callee that writes other memory might change the original while it reads the argument.
	if effects != nil && !writes("argMem") && (!writes("other") || !writesMemory(op.Body())) && tryToAlign(arg, align, layout) {
		return arg
	}
	align = max(align, layout.Align(t))
	b.At(site)
	b.SetPoint(ir.AtStart(frameOf(site)))
	slot := NewAlloca(b, arg.Type(), NewInt(b, ir.I64, 1).Res(), t).SetAlignment(align).Res()
	b.At(site)
	NewMemcpy(b, slot, arg, NewInt(b, ir.I64, layout.Size(t)).Res(), false)
	return slot
}

func writesMemory(body *ir.Region) (writes bool) {
	ir.WalkRegion(body, func(op *ir.Op) { writes = writes || ir.EffectsOf(op)&(ir.Write|ir.UnknownEffect) != 0 })
	return writes
}

// tryToAlign reports whether a pointer has an alignment. It raises that of a stack slot, if that costs nothing.
func tryToAlign(pointer *ir.Value, align int64, layout *DataLayout) bool {
	if align == 1 {
		return true
	}
	if slot, ok := ir.DefinedBy[AllocaOp](pointer); ok {
		if natural := layout.StackAlign; slot.Alignment() < align && (natural == 0 || align <= natural || slot.Alignment() > natural) {
			slot.SetAlignment(align)
		}
		return slot.Alignment() >= align
	}
	var known ir.Attr
	if address, ok := ir.DefinedBy[AddressOfOp](pointer); ok {
		if global, ok := ir.As[GlobalOp](address.Target(&ir.Symbols{})); ok {
			known = global.Attr("alignment")
		}
	} else if block := pointer.Block(); pointer.IsBlockArg() && block.IsEntry() && ir.Is[FuncOp](block.Parent()) {
		known = ir.AttrsAt(block.Parent(), ir.ArgAttrsAttr, pointer.Index()).Get("llvm.align")
	}
	return ir.I64Prop.Get(known) >= align
}

// adaptAllocas keeps the stack from growing when the call is in a loop. Slots of fixed size move to the caller's frame,
// and the others are freed where the callee returned, unless they are of fixed size and the call runs only once.
func adaptAllocas(b *ir.Builder, site *ir.Op, body *ir.Region) {
	var fixed []AllocaOp
	dynamic, runsOnce := false, site.Block().IsEntry() && ir.Is[ir.Callable](site.Parent())
	ir.WalkRegion(body, func(op *ir.Op) {
		if op.Kind() != &AllocaKind {
			return
		}
		if isFixed := ir.Isa[*ir.IntegerAttr](ir.ConstantOf(op.Operand(0))); isFixed && op.Block() == body.Entry() {
			fixed = append(fixed, AllocaOp{op})
		} else if !isFixed || !runsOnce {
			dynamic = true
		}
	})
	var stack *ir.Value
	if b.At(site); dynamic {
		b.SetPoint(ir.AtStart(body.Entry()))
		stack = NewStackSave(b, Pointer(LayoutAround(site).AllocaSpace)).Res()
	}
	var marked []*ir.Value
	frame := ir.AtStart(frameOf(site))
	for _, slot := range fixed {
		size := ir.WrittenConstant(slot.ArraySize().DefiningOp())
		if b.At(slot.Op); !ir.IsZero(size) && !hasLifetime(slot.Res()) {
			NewLifetimeStart(b, slot.Res())
			marked = append(marked, slot.Res())
		}
		b.SetPoint(frame)
		slot.SetOperand(0, NewConstant(b, slot.ArraySize().Type(), size).Res())
		frame.Block.Insert(slot.Op, frame.Before)
	}
	for block := range body.Blocks() {
		if !block.Last().Has(ir.ReturnLike) {
			continue
		}
		if b.At(block.Last()); dynamic {
			NewStackRestore(b, stack)
		}
		for _, slot := range marked {
			NewLifetimeEnd(b, slot)
		}
	}
}

func hasLifetime(pointer *ir.Value) bool {
	for user := range pointer.Users() {
		if user.Kind() == &LifetimeStartKind || user.Kind() == &LifetimeEndKind || user.Kind() == &BitcastKind && hasLifetime(user.Out()) {
			return true
		}
	}
	return false
}

// inheritMetadata gives the body's accesses the call's scopes and groups, and places its loops within the call.
func inheritMetadata(site *ir.Op, body *ir.Region) {
	var scope ir.Attr
	if caller, ok := ir.Enclosing[FuncOp](site); ok {
		scope = SubprogramOf(caller)
	}
	ir.WalkRegion(body, func(op *ir.Op) {
		for _, name := range [...]string{aliasScopesName, noaliasScopesName, "access_groups"} {
			if given, ok := site.Attr(name).(*ir.ArrayAttr); ok {
				appendToList(op, name, given.Items())
			}
		}
		loop := LoopAnnotation.Get(op.Attr("loop_annotation"))
		if loop == nil || scope == nil {
			return
		}
		for _, end := range [...]string{"startLoc", "endLoc"} {
			if location, ok := loop.Field(end).(ir.Location); ok {
				loop = loop.With(end, ir.Fused(scope, ir.CallSite(location, site.Loc().Attr())))
			}
		}
		op.SetAttr("loop_annotation", loop)
	})
}

// appendToList extends a property that is a list, if the op declares it.
func appendToList(op *ir.Op, name string, items []ir.Attr) {
	if i := op.Def().PropIndex(name); i >= 0 && len(items) > 0 {
		op.SetProp(i, ir.Array(slices.Concat(ir.AnyArray.Get(op.Prop(i)).Items(), items)...))
	}
}
