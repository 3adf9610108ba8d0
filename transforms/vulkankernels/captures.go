package vulkankernels

import (
	"slices"

	"github.com/strata-compiler/strata/dialects/arith"
	"github.com/strata-compiler/strata/dialects/gpu"
	"github.com/strata-compiler/strata/dialects/memref"
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/pass"
	"github.com/strata-compiler/strata/ir/rewrite"
)

// CapturesPass is --vulkan-legalize-captures.
var CapturesPass = pass.Def[pass.NoOptions]{
	Name:  "vulkan-legalize-captures",
	Doc:   "Makes each gpu.launch use only what can be bound: sizes and strides as numbers of their own, and no scalar narrower than 32 bits.",
	Scope: pass.Local,
	Run: func(ctx *pass.Context, root *ir.Op, _ pass.NoOptions) error {
		launches := ir.Collect[gpu.LaunchOp](root)
		ctx.SetChanged(len(launches) > 0)
		for _, launch := range launches {
			l := legalizer{Rewriter: pass.Scratch[rewrite.Rewriter](ctx), launch: launch}
			ir.WalkRegion(launch.Body(), l.legalizeBuffer)
			ir.WalkRegion(launch.Body(), l.widenScalars)
		}
		return nil
	},
}

type legalizer struct {
	*rewrite.Rewriter
	launch gpu.LaunchOp
	// flats and narrowed hold what stands for a captured value inside the launch.
	flats    ir.Table[ir.Value, *flatView]
	narrowed ir.Table[ir.Value, *ir.Value]
}

// A flatView is a buffer as one row of all its allocation, with the offset, sizes and strides that it had.
type flatView struct {
	row            *ir.Value
	offset         ir.Mixed
	sizes, strides []ir.Mixed
}

func (l *legalizer) isCaptured(v *ir.Value) bool { return !l.launch.Body().Defines(v) }

func (l *legalizer) legalizeBuffer(op *ir.Op) {
	switch op := ir.ViewOf(op).(type) {
	case memref.DimOp:
		if dim, ok := op.ConstantIndex(); ok && l.isCaptured(op.Source()) && memref.IsStrided(op.Source().Type()) && dim >= 0 && dim < memref.TypeOf(op.Source()).Rank() {
			size := l.flatViewOf(op.Source()).sizes[dim]
			l.At(op.Op)
			l.Replace(op, arith.Materialize(l, size))
		}
	case memref.LoadOp:
		l.flatten(op.Op, 0)
	case memref.StoreOp, memref.AtomicRMWOp:
		l.flatten(op.(ir.View).Operation(), 1)
	case memref.GetGlobalOp: // It becomes an argument, which the host binds.
		if memref.SpaceOf(op.Type()) == nil {
			l.Move(op, ir.Before(l.launch.Op))
		}
	case memref.AllocaOp:
		makePrivate(op)
	}
}

// flatten rewrites an access whose strides or offset a shader cannot see. Its indices follow the buffer.
func (l *legalizer) flatten(access *ir.Op, position int) {
	buffer := access.Operand(position)
	strides, offset, ok := memref.TypeOf(buffer).StridesAndOffset()
	if !ok || !l.isCaptured(buffer) || offset != ir.Dynamic && !slices.Contains(strides, ir.Dynamic) {
		return
	}
	view := l.flatViewOf(buffer)
	l.At(access)
	at := arith.Materialize(l, view.offset)
	for i, index := range access.Operands()[position+1:] {
		at = l.addProduct(at, index, view.strides[i])
	}
	access.SetOperands(append(slices.Clone(access.Operands()[:position]), view.row, at))
}

func (l *legalizer) addProduct(sum, factor *ir.Value, stride ir.Mixed) *ir.Value {
	return l.Folded(arith.NewAddI(l, l.Folded(arith.NewMulI(l, factor, arith.Materialize(l, stride))), sum))
}

func (l *legalizer) flatViewOf(buffer *ir.Value) *flatView {
	if view := l.flats.Get(buffer); view != nil {
		return view
	}
	l.At(l.launch.Op)
	t, metadata := memref.TypeOf(buffer), memref.NewExtractStridedMetadata(l, buffer)
	layout := memref.StatedLayout(t, mixed(metadata.Results()[1:]))
	view := &flatView{offset: layout[0], sizes: layout[1 : 1+t.Rank()], strides: layout[1+t.Rank():]}
	one := arith.ConstIndex(l, 1)
	length := l.Folded(arith.NewAddI(l, arith.Materialize(l, view.offset), one))
	for i, size := range view.sizes {
		length = l.addProduct(length, l.Folded(arith.NewSubI(l, arith.Materialize(l, size), one)), view.strides[i])
	}
	length = arith.NewBinary(l, &arith.MaxSIKind, length, arith.ConstIndex(l, 0))
	rowType := ir.MemRefWith([]int64{ir.Dynamic}, t.Elem(), nil, t.Space())
	view.row = memref.BuildReinterpretCast(l, rowType, metadata.BaseBuffer(), ir.MixedInt(0), []ir.Mixed{ir.MixedValue(length)}, ir.MixedInts(1)).Out()
	l.flats.Set(buffer, view)
	return view
}

func mixed(values []*ir.Value) (list []ir.Mixed) {
	for _, v := range values {
		list = append(list, ir.MixedValue(v))
	}
	return list
}

// makePrivate moves a thread's own stack buffer out of the default space, which for Vulkan is that of bound buffers.
func makePrivate(alloca memref.AllocaOp) {
	t := memref.TypeOf(alloca.Out())
	for use := range alloca.Out().Uses() {
		if user := use.Owner(); !ir.Is[memref.LoadOp](user) && (!ir.Is[memref.StoreOp](user) || use.Index() != 1) {
			return
		}
	}
	if t.Space() == nil {
		alloca.Out().SetType(ir.MemRefWith(t.Shape(), t.Elem(), t.Layout(), gpu.AddressSpaces.Make(gpu.AddressSpacePrivate)))
	}
}

// widenScalars passes narrow numbers in 32 bits: a buffer cannot hold a boolean, and need not be able to hold the others.
func (l *legalizer) widenScalars(op *ir.Op) {
	for i, v := range op.Operands() {
		if t := v.Type(); (ir.IsSignlessInt(t) || ir.IsFloat(t)) && ir.BitWidth(t) < 32 && l.isCaptured(v) {
			if !l.narrowed.Has(v) {
				l.narrowed.Set(v, l.passWide(v))
			}
			op.SetOperand(i, l.narrowed.Get(v))
		}
	}
}

func (l *legalizer) passWide(v *ir.Value) *ir.Value {
	start := ir.AtStart(l.launch.Body().Entry())
	if l.At(l.launch.Op); ir.IsFloat(v.Type()) {
		wide := arith.NewExtF(l, ir.F32, v).Out()
		l.SetPoint(start)
		return arith.NewTruncF(l, v.Type(), wide).Out()
	}
	wide := arith.NewExtUI(l, ir.I32, v).Out()
	l.SetPoint(start)
	return arith.NewTruncI(l, v.Type(), wide).Out()
}
