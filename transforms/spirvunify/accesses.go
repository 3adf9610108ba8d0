package spirvunify

import (
	"slices"

	"github.com/strata-compiler/strata/dialects/spirv"
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/rewrite"
)

// maxParts is the most numbers from which a wider one is joined, since shaders have no longer vectors.
const maxParts = 4

type redirector struct{ rewrite.Rewriter }

func refuse(op *ir.Op, reason string) error {
	return ir.Errorf(op.Loc(), "failed to legalize operation '%s': %s", op.Name(), reason)
}

func (r *redirector) constant(like *ir.Value, n int64) *ir.Value {
	return spirv.NewConstantInt(r, like.Type(), n).Out()
}

// redirect makes an address, and the accesses through it, use another variable.
func (r *redirector) redirect(address spirv.AddressOfOp, to spirv.GlobalVariableOp) error {
	from, unit := elementOf(address.Type()), elementOf(to.TypeProp())
	if address.SetVariable(to.SymName()); address.Type() == to.TypeProp() {
		return nil
	}
	address.Out().SetType(to.TypeProp())
	for _, user := range slices.Collect(address.Out().Users()) {
		chain, ok := ir.As[spirv.AccessChainOp](user)
		if !ok || len(chain.Indices()) < 2 {
			return refuse(user, "an aliased buffer can only be unified if each access names an element")
		}
		r.At(user)
		moved := spirv.NewAccessChain(r, address.Out(), r.indices(chain.Indices(), from, unit)...)
		if moved.Type() == chain.Type() {
			r.ReplaceWithOp(chain, moved)
			continue
		}
		for _, access := range slices.Collect(chain.Out().Users()) {
			if err := r.redirectAccess(access, chain.Out(), moved); err != nil {
				return err
			}
		}
		r.Erase(chain)
	}
	return nil
}

// indices returns the path, in a buffer of unit, to the first byte of what old names in a buffer of from.
func (r *redirector) indices(old []*ir.Value, from, unit ir.Type) []*ir.Value {
	member, index := old[0], old[1]
	if lanes(from) == lanes(unit) && bits(from) == bits(unit) {
		return old
	}
	if len(old) == 3 {
		start := spirv.NewIMul(r, index, r.constant(index, lanes(from))).Out()
		index, from = spirv.NewIAdd(r, start, r.resized(old[2], index.Type())).Out(), ir.ElemOf(from)
	}
	if spirv.IsVector(from) == spirv.IsVector(unit) {
		return []*ir.Value{member, spirv.NewIMul(r, index, r.constant(index, bits(from)/bits(unit))).Out()}
	}
	perVector := r.constant(index, bits(unit)/bits(from))
	vector, lane := spirv.NewSDiv(r, index, perVector).Out(), spirv.NewSMod(r, index, perVector).Out()
	if span := bits(from) / bits(ir.ElemOf(unit)); span > 1 && span < lanes(unit) {
		lane = spirv.NewIMul(r, lane, r.constant(lane, span)).Out()
	}
	return []*ir.Value{member, vector, lane}
}

func (r *redirector) resized(index *ir.Value, t ir.Type) *ir.Value {
	if bits(index.Type()) != bits(t) {
		return spirv.NewSConvert(r, t, index).Out()
	}
	return r.cast(index, t)
}

func (r *redirector) cast(v *ir.Value, t ir.Type) *ir.Value {
	if v.Type() == t {
		return v
	}
	return spirv.NewBitcast(r, t, v).Out()
}

func (r *redirector) redirectAccess(access *ir.Op, old *ir.Value, first spirv.AccessChainOp) error {
	t, part := spirv.PointeeOf(old.Type()), spirv.PointeeOf(first.Type())
	r.At(access)
	switch access := ir.ViewOf(access).(type) {
	case spirv.LoadOp:
		r.Replace(access, r.load(access, first))
		return nil
	case spirv.StoreOp:
		if bits(t) == bits(part) && access.Ptr() == old {
			access.SetOperands([]*ir.Value{first.Out(), r.cast(access.Value(), part)})
			return nil
		}
	}
	return refuse(access, ir.Sprintf("it cannot reach a %v through the %v of the unified buffer", t, part))
}

// load reads as many consecutive parts as the old load covers, and joins them.
func (r *redirector) load(old spirv.LoadOp, first spirv.AccessChainOp) *ir.Value {
	t, part := old.Type(), spirv.PointeeOf(first.Type())
	count := bits(t) / bits(part)
	read := func(chain spirv.AccessChainOp) *ir.Value {
		load := spirv.NewLoad(r, chain.Out())
		if old.HasMemoryAccess() {
			load.SetMemoryAccess(old.MemoryAccess())
		}
		if old.HasAlignment() {
			load.SetAlignment(min(old.Alignment(), bits(part)/8))
		}
		return load.Out()
	}
	parts := []*ir.Value{read(first)}
	if count == 1 {
		return r.cast(parts[0], t)
	}
	path := slices.Clone(first.Indices())
	last := &path[len(path)-1]
	one := r.constant(*last, 1)
	for range count - 1 {
		*last = spirv.NewIAdd(r, *last, one).Out()
		parts = append(parts, read(spirv.NewAccessChain(r, first.BasePtr(), path...)))
	}
	if !spirv.IsVector(t) {
		return r.cast(spirv.NewCompositeConstruct(r, ir.Vector([]int64{count}, part), parts).Out(), t)
	}
	piece := ir.ElemOf(t)
	if n := lanes(t) / count; n > 1 {
		piece = ir.Vector([]int64{n}, piece)
	}
	for i := range parts {
		parts[i] = r.cast(parts[i], piece)
	}
	return spirv.NewCompositeConstruct(r, t, parts).Out()
}
