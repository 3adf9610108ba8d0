package ir

// IsolatedSymbols returns the isolated ops of a symbol table's region, such as a module's functions, if they can be
// changed side by side and leave nothing else to look into. It returns nil for any other region.
func IsolatedSymbols(region *Region) []*Op {
	if region.op == nil || !region.op.Has(SymbolTable) || !region.HasOneBlock() {
		return nil
	}
	var isolated []*Op
	for op := range region.first.Ops() {
		switch {
		case len(op.values) > 0:
			return nil
		case op.Has(IsolatedFromAbove):
			isolated = append(isolated, op)
		case len(op.Regions()) > 0:
			return nil
		}
	}
	return isolated
}
