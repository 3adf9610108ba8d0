package affine

import "slices"

// Replace substitutes for dimensions and symbols in every result, and gives the map new numbers of them.
func (m *Map) Replace(dims, symbols []Expr, numDims, numSymbols int) *Map {
	return NewMap(numDims, numSymbols, each(m.Results(), func(e Expr) Expr { return e.Replace(dims, symbols) })...)
}

// ShiftDims inserts shift unused dimensions before position from.
func (m *Map) ShiftDims(shift, from int) *Map {
	return NewMap(m.numDims+shift, m.numSymbols, each(m.Results(), func(e Expr) Expr { return e.ShiftDims(shift, from) })...)
}

// ShiftSymbols inserts shift unused symbols before position from.
func (m *Map) ShiftSymbols(shift, from int) *Map {
	results := each(m.Results(), func(e Expr) Expr { return e.ShiftSymbols(shift, from) })
	return NewMap(m.numDims, m.numSymbols+shift, results...)
}

// Compose returns the map that applies inner, then m. Its symbols are those of m, then those of inner.
func (m *Map) Compose(inner *Map) *Map {
	inner = inner.ShiftSymbols(m.numSymbols, 0)
	return m.Replace(inner.Results(), nil, inner.numDims, inner.numSymbols)
}

// InversePermutation returns the map that recovers each dimension from the first result equal to it.
// It returns nil if some input is not a result.
func (m *Map) InversePermutation() *Map {
	results := m.invert(nil)
	if m.numSymbols > 0 || slices.Contains(results, nil) {
		return nil
	}
	return NewMap(m.NumResults(), 0, results...)
}

// InverseWithZeros is like InversePermutation, but gives zero for each dimension that is not a result.
func (m *Map) InverseWithZeros() *Map { return NewMap(m.NumResults(), 0, m.invert(Const(0))...) }

func (m *Map) invert(missing Expr) []Expr {
	results := slices.Repeat([]Expr{missing}, m.numDims)
	for i, e := range slices.Backward(m.Results()) {
		if position, ok := e.AsDim(); ok {
			results[position] = Dim(i)
		}
	}
	return results
}

// Concat returns the results of all the maps. They share their dimensions, and each keeps its own symbols.
func Concat(maps ...*Map) *Map {
	var all inputs
	var results []Expr
	for _, m := range maps {
		results = append(results, m.ShiftSymbols(all.numSymbols, 0).Results()...)
		all = inputs{max(all.numDims, m.numDims), all.numSymbols + m.numSymbols}
	}
	return NewMap(all.numDims, all.numSymbols, results...)
}

// SubMap returns the map with the results at the given positions.
func (m *Map) SubMap(positions ...int) *Map { return m.WithResults(each(positions, m.Result)...) }

// DropResults returns the map without the results at the given positions.
func (m *Map) DropResults(positions ...int) *Map {
	results := slices.Clone(m.Results())
	for _, position := range positions {
		results[position] = nil
	}
	return m.WithResults(slices.DeleteFunc(results, func(e Expr) bool { return e == nil })...)
}

// UsedInputs reports which dimensions and symbols the results mention.
func (m *Map) UsedInputs() (dims, symbols []bool) {
	dims, symbols = make([]bool, m.numDims), make([]bool, m.numSymbols)
	for _, result := range m.Results() {
		result.Walk(func(e Expr) {
			switch e.kind {
			case KindDim:
				dims[e.value] = true
			case KindSymbol:
				symbols[e.value] = true
			}
		})
	}
	return dims, symbols
}

// KeepDims renumbers the dimensions to keep, and replaces the others with zero.
func (m *Map) KeepDims(keep []bool) *Map {
	dims, n := renumber(Dim, keep)
	return m.Replace(dims, nil, n, m.numSymbols)
}

// KeepSymbols renumbers the symbols to keep, and replaces the others with zero.
func (m *Map) KeepSymbols(keep []bool) *Map {
	symbols, n := renumber(Symbol, keep)
	return m.Replace(nil, symbols, m.numDims, n)
}

func renumber(variable func(int) Expr, keep []bool) (replacements []Expr, kept int) {
	replacements = slices.Repeat([]Expr{Const(0)}, len(keep))
	for i := range keep {
		if keep[i] {
			replacements[i] = variable(kept)
			kept++
		}
	}
	return replacements, kept
}

// CompressUnusedDims removes the dimensions that no result mentions.
func (m *Map) CompressUnusedDims() *Map {
	used, _ := m.UsedInputs()
	return m.KeepDims(used)
}

// CompressUnusedSymbols removes the symbols that no result mentions.
func (m *Map) CompressUnusedSymbols() *Map {
	_, used := m.UsedInputs()
	return m.KeepSymbols(used)
}
