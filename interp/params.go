package interp

import (
	"cmp"
	"fmt"
	"math/big"
	"strconv"
	"strings"

	"github.com/strata-compiler/strata/dialects/arith"
	"github.com/strata-compiler/strata/dialects/ktdp"
	"github.com/strata-compiler/strata/dialects/quant"
	"github.com/strata-compiler/strata/dialects/shaping"
	"github.com/strata-compiler/strata/dialects/tt"
	"github.com/strata-compiler/strata/interp/machine"
	"github.com/strata-compiler/strata/interp/ops"
	"github.com/strata-compiler/strata/interp/tile"
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/apfloat"
	"github.com/strata-compiler/strata/ir/apint"
	"github.com/strata-compiler/strata/ir/builtin"
)

// A Param is a parameter of a program.
type Param struct {
	Name string
	Type ir.Type
	// Elem is the type of the elements of the array that it stands for. For an index, that is how the program views the
	// memory at that address; it is nil if the program does not.
	Elem ir.Type
	// Shape is the array's shape, if the program tells it, and otherwise nil.
	Shape []int64

	value *ir.Value
}

func paramOf(position int, arg *ir.Value, known *constants) Param {
	p := Param{Name: nameOf(position, arg), Type: arg.Type(), value: arg}
	if runtimeArg, ok := p.Type.(*ktdp.RuntimeArgType); ok {
		p.Type = runtimeArg.Underlying
	}
	if quantized := quant.Of(p.Type); quantized != nil && quantized.Storage().Bits > 0 {
		p.Type = quant.StorageTypeOf(p.Type)
	}
	switch t := p.Type.(type) {
	case *tt.PointerType:
		if p.Elem = t.Pointee(); ir.Isa[*tt.PointerType](p.Elem) {
			p.Elem = ir.I64
		}
	case *tt.TensorDescType:
		p.Elem = t.Elem()
		return p
	case ir.Shaped:
		if p.Elem = t.Elem(); ir.HasStaticShape(t) {
			p.Shape = append([]int64{}, t.Shape()...)
		}
		return p
	}
	p.followAddress(arg, 0, known, new(ir.Table[ir.Value, bool]))
	return p
}

// Foresee works out the shapes of Params again, given the text of each argument. It heeds only the integers.
func (p *Program) Foresee(args []string) {
	var known constants
	for i, param := range p.Params[:min(len(args), len(p.Params))] {
		if t := param.value.Type(); ir.IsIntOrIndex(t) {
			if n, ok := parseNumber(args[i], tile.ElemOf(t)); ok {
				known.known.Set(param.value, &n)
			}
		}
	}
	for i, param := range p.Params {
		p.Params[i] = paramOf(i, param.value, &known)
	}
}

// nameOf prefers the name in a location, which Triton takes from the Python, to that in the text.
func nameOf(position int, arg *ir.Value) string {
	if named, ok := arg.Loc().Given().(*ir.NameLocation); ok {
		return named.Name
	}
	if source, offset := arg.Loc().Source(); source != nil && strings.HasPrefix(source.Text[offset:], "%") {
		if name := source.Text[offset+1:]; strings.ContainsAny(name, ": \t\r\n") {
			return name[:strings.IndexAny(name, ": \t\r\n")]
		}
	}
	return "arg" + strconv.Itoa(position)
}

// followAddress learns from the views that are made at an address. offset is what was added to it, or negative if unknown.
func (p *Param) followAddress(address *ir.Value, offset int64, known *constants, seen *ir.Table[ir.Value, bool]) {
	if seen.Has(address) {
		return
	}
	seen.Set(address, true)
	learn := func(elem ir.Type, sizes, strides []ir.Mixed) {
		if p.Elem == nil {
			p.Elem = elem
		}
		shape, ok := known.coveringShape(sizes, strides)
		if ok && offset > 0 {
			shape = []int64{offset + ir.NumElements(shape)}
		}
		if ok && offset >= 0 && (p.Shape == nil || ir.NumElements(shape) > ir.NumElements(p.Shape)) {
			p.Shape = shape
		}
	}
	for user := range address.Users() {
		switch op := user.Kind().View(user).(type) {
		case ktdp.ConstructMemoryViewOp:
			if op.Offset() == address && !op.MemorySpace().IsLocal {
				learn(ir.ElemOf(op.Type()), op.MixedSizes(), op.MixedStrides())
			}
		case tt.MakeTensorDescOp:
			if op.Base() == address {
				learn(op.DescType().Elem(), shaping.MixedValues(op.Shape()), shaping.MixedValues(op.Strides()))
			}
		case builtin.UnrealizedConversionCastOp, ktdp.RuntimeArgExtractOp:
			for _, result := range user.Results() {
				if pointer, ok := result.Type().(*tt.PointerType); ok && p.Elem == nil && tile.ElemOf(pointer.Pointee()) != nil {
					p.Elem = pointer.Pointee()
				}
				p.followAddress(result, offset, known, seen)
			}
		case arith.AddIOp, arith.SelectOp:
			moved := int64(-1)
			for _, operand := range user.Operands() {
				if n, ok := known.of(ir.MixedValue(operand)); ok && offset >= 0 && user.Kind() == &arith.AddIKind {
					moved = offset + n
				}
			}
			if address.Type() == ir.Index {
				p.followAddress(user.Out(), moved, known, seen)
			}
		}
	}
}

func (p *Param) errorf(format string, args ...any) *ir.Diagnostic {
	return ir.Errorf(p.value.Loc(), "parameter '%s' %s", p.Name, ir.Sprintf(format, args...))
}

// A binder gives parameters their values.
type binder struct {
	memory   *machine.Memory
	segments map[*Array]*machine.Segment // One array given twice is the same memory.
	warn     func(*ir.Diagnostic)
}

func (b *binder) bind(p *Param, arg any) (*tile.Value, error) {
	array, ok := arg.(*Array)
	if ok {
		return b.bindArray(p, array)
	}
	if !ir.IsNumber(p.Type) {
		return nil, p.errorf("has type %v and needs an array, but was given %v", p.Type, arg)
	}
	v := tile.New(tile.ElemOf(p.Type))
	bits, ok := parseNumber(fmt.Sprint(arg), v.Elem)
	if !ok {
		return nil, p.errorf("has type %v, which cannot hold '%v'", p.Type, arg)
	}
	v.SetBits(0, bits)
	if promise, ok := p.value.Type().(*ktdp.RuntimeArgType); ok && v.Elem.Class == tile.Int {
		if n := v.Int(); promise.Granularity > 0 && n%promise.Granularity != 0 || promise.UpperBound > 0 && n > promise.UpperBound {
			return nil, p.errorf("has type %v, whose promise %d breaks", promise, n)
		}
	}
	return v, nil
}

func parseNumber(text string, e *tile.Elem) (apint.Int, bool) {
	if e.Format != nil {
		x, err := strconv.ParseFloat(text, 64)
		return apfloat.FromFloat64(e.Format, x).Bits(), err == nil
	}
	if truth, err := strconv.ParseBool(text); err == nil && e.Bits == 1 {
		return apint.FromBool(truth), true
	}
	base := 10
	if strings.Contains(text, "x") {
		base = 0
	}
	n, ok := new(big.Int).SetString(text, base)
	if !ok {
		return apint.Int{}, false
	}
	bits := apint.FromBig(e.Bits, n)
	return bits, bits.Big(n.Sign() < 0).Cmp(n) == 0
}

func (b *binder) bindArray(p *Param, a *Array) (*tile.Value, error) {
	isAddress := p.Type == ir.Index
	if p.Elem == nil && !isAddress || p.Elem != nil && tile.ElemOf(p.Elem) == nil {
		return nil, p.errorf("has type %v, and cannot take the array '%s'", p.Type, a.Name)
	}
	if p.Elem != nil && !a.adopt(p.Elem) {
		wrong := p.errorf("has elements of type %v, but '%s' holds %s", p.Elem, a.Name, a.describeElem())
		// An address has no type, and a kernel may mean to read the bits as another of their size.
		if !isAddress || tile.ElemOf(p.Elem).Size != a.elemSize() {
			return nil, wrong
		}
		if wrong.Severity = ir.SeverityWarning; b.warn != nil {
			b.warn(wrong)
		}
	}
	shaped, isShaped := p.Type.(ir.Shaped)
	if isShaped && shaped.HasRank() && !ir.CompatibleShapes(a.Shape, shaped.Shape()) {
		return nil, p.errorf("has type %v, but '%s' has the shape %s", p.Type, a.Name, machine.Coordinates(a.Shape))
	}
	if t, ok := p.Type.(*ir.MemRefType); ok && !ops.HasLayout(t, tile.Dense(a.Shape), a.Shape) {
		return nil, p.errorf("has type %v, but an array is dense and starts at offset 0", p.Type)
	}
	if holder, _ := ir.ContainerOf(p.Type); holder&(ir.InTensor|ir.InVector) != 0 {
		if a.Len() > tile.MaxElements {
			return nil, p.errorf("cannot have more than %d elements", tile.MaxElements)
		}
		v := tile.New(tile.ElemOf(p.Elem))
		v.Resize(a.Shape)
		v.Decode(a.Data, v.Whole())
		return v, nil
	}
	if b.segments[a] == nil {
		b.segments[a] = b.memory.Add("'"+cmp.Or(a.Name, p.Name)+"'", a.Data, a.elemSize())
	}
	s, v := b.segments[a], tile.New(tile.ElemOf(ir.I64))
	switch {
	case isAddress:
		v.SetInt(s.Base / s.ElemSize)
	case ir.Isa[*tt.PointerType](p.Type):
		v.SetInt(s.Base)
	default:
		v = &tile.Value{Ref: &machine.View{Elem: tile.ElemOf(p.Elem), Segment: s, Base: s.Base, Layout: tile.Dense(a.Shape), Sizes: a.Shape}}
	}
	return v, nil
}
