package quant

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/apfloat"
	"github.com/strata-compiler/strata/ir/apint"
	"github.com/strata-compiler/strata/ir/asm"
)

// ParseType implements asm.TypeParser.
func (Dialect) ParseType(p *asm.Parser, mnemonic string) (t ir.Type) {
	r := typeReader{Parser: p, start: p.Pos()}
	switch mnemonic {
	case "any":
		t = r.any()
	case "uniform":
		t = r.uniform()
	case "calibrated":
		t = r.calibrated()
	default:
		return nil
	}
	p.Expect(">")
	return t
}

// A typeReader reads one type, up to its closing bracket.
type typeReader struct {
	*asm.Parser
	start     int
	expressed *ir.FloatType
}

func (r *typeReader) any() ir.Type {
	storage := r.storage()
	if !r.Accept(":") {
		return Any(storage, nil)
	}
	return Any(storage, asm.TypeAs[*ir.FloatType](r.Parser))
}

func (r *typeReader) calibrated() ir.Type {
	r.Expect("<")
	expressed := asm.TypeAs[*ir.FloatType](r.Parser)
	r.Expect("<")
	least := r.float()
	r.Expect(":")
	most := r.float()
	if r.Expect(">"); most <= least {
		r.Failf(r.start, "illegal min and max: (%e:%e)", least, most)
	}
	return Calibrated(expressed, least, most)
}

func (r *typeReader) uniform() ir.Type {
	storage := r.storage()
	r.Expect(":")
	r.expressed = asm.TypeAs[*ir.FloatType](r.Parser)
	if !r.Accept(":") {
		r.Expect(",")
		return Uniform(storage, r.expressed, r.params())
	}
	var params []Params
	if r.At("{") {
		blocks := asm.ListOf(r.Parser, "{}", r.block)
		r.Expect(",")
		shape := r.nested(&params, 0)
		return SubChannel(storage, r.expressed, blocks, shape, params)
	}
	axis := r.axis()
	r.Expect(",", "{")
	r.CommaList(func() { params = append(params, r.params()) })
	r.Expect("}")
	return PerAxis(storage, r.expressed, axis, params)
}

// storage reads "<i8<-8:7>".
func (r *typeReader) storage() Storage {
	r.Expect("<")
	start, name := r.Pos(), r.Keyword()
	prefix := strings.TrimRight(name, "0123456789")
	if prefix == name || !slices.Contains([]string{"i", "si", "u", "ui"}, prefix) {
		r.Failf(start, "illegal storage type prefix")
	}
	bits, err := strconv.ParseInt(name[len(prefix):], 10, 32)
	if err != nil {
		r.Failf(start, "invalid integer width")
	}
	if bits == 0 || bits > MaxStorageBits {
		r.Failf(start, "illegal storage type size: %d", bits)
	}
	storage := FullRange(int(bits), prefix[0] != 'u')
	if !r.Accept("<") {
		return storage
	}
	least := r.Int()
	r.Expect(":")
	most := r.Int()
	switch r.Expect(">"); {
	case least < storage.Min:
		r.Failf(start, "illegal storage type minimum: %d", least)
	case most > storage.Max:
		r.Failf(start, "illegal storage type maximum: %d", most)
	case most <= least:
		r.Failf(start, "illegal storage min and storage max: (%d:%d)", least, most)
	}
	storage.Min, storage.Max = least, most
	return storage
}

func (r *typeReader) axis() int64 {
	start, axis := r.Pos(), r.Int()
	if axis < 0 || axis > math.MaxInt32 {
		r.Failf(start, "illegal quantized dimension: %d", axis)
	}
	return axis
}

func (r *typeReader) block() Block {
	axis := r.axis()
	r.Expect(":")
	start, size := r.Pos(), r.Int()
	if size <= 0 {
		r.Failf(start, "illegal block size: %d", size)
	}
	return Block{axis, size}
}

func (r *typeReader) float() float64 {
	if !r.AtNumber() {
		r.Failf(r.Pos(), "expected floating point literal")
	}
	return apfloat.FromBits(&apfloat.F64, r.Scalar(ir.F64)).Float64()
}

// params reads "scale" or "scale:zeroPoint".
func (r *typeReader) params() Params {
	start, params := r.Pos(), Params{Scale: r.float()}
	if least, most := scaleRange(r.expressed); params.Scale < least || params.Scale > most {
		r.Failf(start, "scale %e out of expressed type range [%e, %e]", params.Scale, least, most)
	}
	if r.Accept(":") {
		params.ZeroPoint = r.Int()
	}
	return params
}

// scaleRange returns the least and the greatest positive value of a type.
func scaleRange(t *ir.FloatType) (least, most float64) {
	smallest := apfloat.Zero(t.Format(), false)
	if t.Format().HasZero() {
		smallest = apfloat.FromBits(t.Format(), apint.New(t.Width(), 1))
	}
	return max(smallest.Float64(), math.SmallestNonzeroFloat64), apfloat.Largest(t.Format(), false).Float64()
}

// nested reads an array of parameters in braces, appends them to all, and returns its shape.
func (r *typeReader) nested(all *[]Params, depth int) []int64 {
	if depth > asm.MaxDepth {
		r.Failf(r.Pos(), "scales are nested more than %d deep", asm.MaxDepth)
	}
	var count int64
	var inner []int64
	r.Expect("{")
	r.CommaList(func() {
		var shape []int64
		if r.At("{") {
			shape = r.nested(all, depth+1)
		} else {
			*all = append(*all, r.params())
		}
		if count++; count > 1 && !slices.Equal(shape, inner) {
			r.Failf(r.Pos(), "tensor literal is invalid; ranks are not consistent between elements")
		}
		inner = shape
	})
	r.Expect("}")
	return append([]int64{count}, inner...)
}
