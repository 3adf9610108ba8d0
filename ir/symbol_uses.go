package ir

// SymbolUses calls visit with each reference, on op or inside it, that is looked up in the table around op.
func SymbolUses(op *Op, visit func(*SymbolRefAttr)) {
	WalkPre(op, func(inner *Op) WalkAction {
		if SymbolRefs(inner, visit); inner.Has(SymbolTable) {
			return Skip
		}
		return Advance
	})
}

// Path calls visit with each symbol that a reference names, outermost first, for as long as they exist.
func (s *Symbols) Path(table *Op, ref *SymbolRefAttr, visit func(symbol *Op)) {
	symbol := s.In(table, ref.Root)
	for rest := ref.Nested(); symbol != nil; symbol, rest = s.In(symbol, rest[0]), rest[1:] {
		if visit(symbol); len(rest) == 0 || !symbol.Has(SymbolTable) {
			return
		}
	}
}

// IsSealed reports whether nothing outside root can refer into a symbol table, which is root or lies inside it.
func IsSealed(table, root *Op) bool {
	for ; ; table = table.Parent() {
		_, named := SymbolName(table)
		if !named || !table.Has(SymbolTable) || table.block == nil || Visibility(table) == "private" {
			return true
		}
		if table == root {
			return false
		}
	}
}

// IsDiscardable reports whether op is a symbol that may be erased once nothing refers to it.
// sealed is what [IsSealed] says of its table.
func IsDiscardable(op *Op, sealed bool) bool {
	if !op.Has(Symbol) {
		return false
	}
	_, named := SymbolName(op)
	visibility := Visibility(op)
	return named && (visibility == "private" || visibility == "nested" && sealed)
}
