// Package fakequant is the convert-fake-quant pass, which applies [quant.Scheme.TypeFor] to the ranges that ops carry:
//
//	%y = arith.addf %a, %b {quant.fake_quant = {min = -1.0, max = 1.0, bits = 8, signed, narrow_range}} : f32
//
// bits is 8 unless given. With an axis, min and max are lists that have an entry for each index along it.
package fakequant

import (
	"errors"
	"fmt"

	"github.com/strata-compiler/strata/dialects/quant"
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/pass"
)

// AttrName is the attribute that gives the range of an op's result.
const AttrName = "quant.fake_quant"

// Pass is --convert-fake-quant.
var Pass = pass.Def[pass.NoOptions]{
	Name: "convert-fake-quant",
	Doc: "Passes the result of each op that has a quant.fake_quant attribute, such as {min = -1.0, max = 1.0, bits = 8, signed, " +
		"narrow_range}, through the quantised type for that range.",
	Scope: pass.Local,
	Run:   run,
}

func run(ctx *pass.Context, root *ir.Op, _ pass.NoOptions) error {
	var failures []error
	b, changed := pass.Scratch[ir.Builder](ctx), false
	ir.Walk(root, func(op *ir.Op) {
		attr := op.Attrs().Get(AttrName)
		if attr == nil {
			return
		}
		t, err := quantizedType(op, attr)
		if err != nil {
			failures = append(failures, op.Errorf("has an invalid %s: %v", AttrName, err))
			return
		}
		op.SetAttr(AttrName, nil)
		b.At(op)
		b.SetPoint(ir.After(op))
		stored := quant.NewQuantizeCast(b, t, op.Out())
		restored := quant.NewDequantizeCast(b, op.Type(), stored.Out())
		op.Out().ReplaceUsesIf(restored.Out(), func(use *ir.Use) bool { return use.Owner() != stored.Op })
		changed = true
	})
	ctx.SetChanged(changed)
	return errors.Join(failures...)
}

func quantizedType(op *ir.Op, attr ir.Attr) (ir.Type, error) {
	if len(op.Results()) != 1 || op.Has(ir.Terminator) {
		return nil, errors.New("it needs an op with one result")
	}
	container, elem := ir.ContainerOf(op.Type())
	expressed, isFloat := elem.(*ir.FloatType)
	if !isFloat || container&(ir.Scalar|ir.InTensor) == 0 {
		return nil, errors.New("the result must be a float or a tensor of floats")
	}
	r, err := readRequest(attr)
	if err != nil {
		return nil, err
	}
	var quantized ir.Type
	if r.axis == nil {
		quantized, err = r.scheme.TypeFor(expressed, r.ranges[0])
	} else {
		quantized, err = r.scheme.PerAxisTypeFor(expressed, r.axis.Int64(), r.ranges)
	}
	if err != nil {
		return nil, err
	}
	t := ir.WithElem(op.Type(), quantized)
	return t, quant.CheckLayout(t)
}

// A request is what the attribute says.
type request struct {
	scheme quant.Scheme
	axis   *ir.IntegerAttr
	ranges []quant.Range
}

func readRequest(attr ir.Attr) (r request, err error) {
	dict, ok := attr.(*ir.DictAttr)
	if !ok {
		return r, errors.New("it must be a dictionary")
	}
	r.scheme.Bits = 8
	var least, most []float64
	for _, entry := range dict.Entries() {
		switch entry.Name {
		case "min":
			least, ok = readFloats(entry.Value)
		case "max":
			most, ok = readFloats(entry.Value)
		case "signed":
			r.scheme.Signed, ok = readFlag(entry.Value)
		case "narrow_range":
			r.scheme.NarrowRange, ok = readFlag(entry.Value)
		case "axis":
			r.axis, ok = entry.Value.(*ir.IntegerAttr)
		case "bits":
			if ok = ir.Isa[*ir.IntegerAttr](entry.Value); ok {
				r.scheme.Bits = int(ir.DecodeInt(entry.Value))
			}
		default:
			return r, fmt.Errorf("'%s' is none of min, max, bits, signed, narrow_range and axis", entry.Name)
		}
		if !ok {
			return r, fmt.Errorf("'%s' cannot be %s", entry.Name, ir.Text(entry.Value))
		}
	}
	if len(least) != len(most) || r.axis == nil && len(least) != 1 {
		return r, errors.New("it needs one min and one max or, with an axis, as many of each")
	}
	for i := range least {
		r.ranges = append(r.ranges, quant.Range{Min: least[i], Max: most[i]})
	}
	return r, nil
}

func readFlag(a ir.Attr) (set, ok bool) {
	return a == ir.Unit || a == ir.Bool(true), a == ir.Unit || ir.BoolProp.Accepts(a)
}

// readFloats reads a float or a list of them.
func readFloats(a ir.Attr) ([]float64, bool) {
	if !ir.Isa[*ir.ArrayAttr](a) {
		a = ir.Array(a)
	}
	if !ir.IsArrayOf(a, ir.Isa[*ir.FloatAttr]) {
		return nil, false
	}
	return ir.DecodeArray(a, func(item ir.Attr) float64 { return item.(*ir.FloatAttr).Value.Float64() }), true
}
