package quant

import (
	"errors"
	"fmt"
	"math"

	"github.com/strata-compiler/strata/ir"
)

// A Range is the real numbers that a fake-quantised value can take.
type Range struct{ Min, Max float64 }

// A Scheme says which integers stand for a [Range].
type Scheme struct {
	Bits   int
	Signed bool
	// NarrowRange leaves out the least integer, so that a signed range is symmetric.
	NarrowRange bool
}

// TypeFor returns the type that spreads a range over the scheme's 2^Bits integers, held in 8, 16 or 32 bits.
// The range is shifted, as little as it can be, so that 0.0 is one of its values exactly.
func (s Scheme) TypeFor(expressed *ir.FloatType, r Range) (*UniformType, error) {
	storage, params, err := s.fit(expressed, r)
	if err != nil {
		return nil, err
	}
	return Uniform(storage, expressed, params[0]), nil
}

// PerAxisTypeFor is TypeFor with a range for each index along an axis.
func (s Scheme) PerAxisTypeFor(expressed *ir.FloatType, axis int64, ranges []Range) (*PerAxisType, error) {
	if axis < 0 || axis > math.MaxInt32 {
		return nil, fmt.Errorf("illegal quantized dimension: %d", axis)
	}
	storage, params, err := s.fit(expressed, ranges...)
	if err != nil {
		return nil, err
	}
	return PerAxis(storage, expressed, axis, params), nil
}

func (s Scheme) storage() (Storage, error) {
	if s.Bits < 1 || s.Bits > MaxStorageBits {
		return Storage{}, fmt.Errorf("the number of bits must be from 1 to %d, but is %d", MaxStorageBits, s.Bits)
	}
	storage := FullRange(s.Bits, s.Signed)
	for storage.Bits = 8; storage.Bits < s.Bits; {
		storage.Bits *= 2
	}
	if s.NarrowRange {
		storage.Min++
	}
	if storage.Min == storage.Max {
		return Storage{}, errors.New("a narrow range needs at least 2 bits")
	}
	return storage, nil
}

func (s Scheme) fit(expressed *ir.FloatType, ranges ...Range) (Storage, []Params, error) {
	storage, err := s.storage()
	if err != nil {
		return storage, nil, err
	}
	if len(ranges) == 0 {
		return storage, nil, errors.New("there is no range")
	}
	params := make([]Params, len(ranges))
	for i, r := range ranges {
		if width := r.Max - r.Min; width < 0 || math.IsNaN(width) || math.IsInf(width, 0) {
			return storage, nil, fmt.Errorf("[%g, %g] is not a finite range", r.Min, r.Max)
		}
		params[i] = r.paramsIn(storage)
		if least, most := scaleRange(expressed); params[i].Scale < least || params[i].Scale > most {
			return storage, nil, fmt.Errorf("[%g, %g] needs the scale %g, which %s cannot hold", r.Min, r.Max, params[i].Scale, ir.Text(expressed))
		}
	}
	return storage, params, nil
}

func (r Range) paramsIn(storage Storage) Params {
	if r.Min == r.Max {
		if r.Min == 0 {
			return Params{1, storage.Min}
		}
		r = Range{min(r.Min, 0), max(r.Max, 0)} // Keeps the one value exact.
	}
	least, most := float64(storage.Min), float64(storage.Max)
	zero := least - r.Min/(r.Max-r.Min)*(most-least)
	return Params{(r.Max - r.Min) / (most - least), int64(math.Round(min(max(zero, least), most)))}
}
