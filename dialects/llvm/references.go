package llvm

import "github.com/strata-compiler/strata/ir"

// AddressType returns the type of the address of a valid function, global or alias, and nil for any other op.
func AddressType(symbol *ir.Op) ir.Type {
	switch symbol.Kind() {
	case &FuncKind:
		return Ptr
	case &GlobalKind:
		return Pointer(GlobalOp{symbol}.AddrSpace())
	case &IFuncKind:
		return Pointer(IFuncOp{symbol}.AddressSpace())
	case &AliasKind:
		return aliasee(symbol).Type()
	}
	return nil
}

func aliasee(alias *ir.Op) *ir.Value { return alias.Regions()[0].Entry().Last().Operand(0) }

// throughAliases returns the symbol that an alias names directly or through others, or nil if that is not known.
func throughAliases(symbol *ir.Op, symbols *ir.Symbols) *ir.Op {
	var seen ir.Table[ir.Op, bool]
	for ir.Is[AliasOp](symbol) {
		address, ok := ir.DefinedBy[AddressOfOp](aliasee(symbol))
		if !ok || seen.Has(symbol) {
			return nil
		}
		seen.Set(symbol, true)
		symbol = address.Target(symbols)
	}
	return symbol
}

// Target returns the symbol whose address is taken, or nil.
func (op AddressOfOp) Target(symbols *ir.Symbols) *ir.Op {
	return symbols.Resolve(op.Op, op.Prop(0).(*ir.SymbolRefAttr))
}

// VerifySymbolUses implements ir.SymbolUser.
func (op AddressOfOp) VerifySymbolUses(symbols *ir.Symbols) error {
	switch symbol := op.Target(symbols); {
	case symbol == nil || AddressType(symbol) == nil:
		return op.Errorf("must reference a global defined by 'llvm.mlir.global', 'llvm.mlir.alias' or 'llvm.func' or 'llvm.mlir.ifunc'")
	case symbol.Kind() != &FuncKind && symbol.Kind() != &IFuncKind && AddressType(symbol) != op.Type():
		return op.Errorf("pointer address space must match address space of the referenced global or alias")
	}
	return nil
}

// VerifySymbolUses implements ir.SymbolUser.
func (op DSOLocalEquivalentOp) VerifySymbolUses(symbols *ir.Symbols) error {
	symbol := symbols.Resolve(op.Op, ir.SymbolRef(op.FunctionName()))
	switch {
	case !ir.Is[FuncOp](symbol) && !ir.Is[AliasOp](symbol):
		return op.Errorf("must reference a global defined by 'llvm.func' or 'llvm.mlir.alias'")
	case ir.Is[GlobalOp](throughAliases(symbol, symbols)):
		return op.Errorf("must reference an alias to a function")
	case linkageEnum.Get(symbol.Attr("linkage")) == LinkageExternWeak:
		return op.Errorf("target function with 'extern_weak' linkage not allowed")
	}
	return nil
}

// VerifySymbolUses implements ir.SymbolUser.
func (op IFuncOp) VerifySymbolUses(symbols *ir.Symbols) error {
	symbol := symbols.Resolve(op.Op, ir.SymbolRef(op.Resolver()))
	target := throughAliases(symbol, symbols)
	switch resolver, ok := ir.As[FuncOp](target); {
	case symbol != nil && target == nil:
	case !ok:
		return op.Errorf("must have a function resolver")
	case resolver.Body().IsEmpty() || resolver.Linkage() == LinkageAvailableExternally:
		return op.Errorf("resolver must be a definition")
	case !IsPointer(resolver.FunctionType().Result()):
		return op.Errorf("resolver must return a pointer")
	case op.ResolverType() != AddressType(op.Op):
		return op.Errorf("resolver has incorrect type")
	}
	return nil
}

// structors is what the lists of constructors and of destructors share.
type structors struct{ *ir.Op }

// Lists returns the functions, their priorities and their data.
func (op structors) Lists() (functions, priorities, data []ir.Attr) {
	return ir.AnyArray.Get(op.Prop(0)).Items(), ir.AnyArray.Get(op.Prop(1)).Items(), ir.AnyArray.Get(op.Prop(2)).Items()
}

// Verify implements ir.Verifier.
func (op structors) Verify() error {
	if !ir.IsArrayOf(op.Prop(2), func(a ir.Attr) bool { return ir.FlatSymbolRefProp.Accepts(a) || Zero.Accepts(a) }) {
		return op.Errorf("data element must be symbol or #llvm.zero")
	}
	if functions, priorities, data := op.Lists(); len(functions) != len(priorities) || len(functions) != len(data) {
		return op.Errorf("functions, priorities, and data must have the same number of elements")
	}
	return nil
}

// VerifySymbolUses implements ir.SymbolUser.
func (op structors) VerifySymbolUses(symbols *ir.Symbols) error {
	functions, _, _ := op.Lists()
	for _, name := range functions {
		if function, ok := ir.As[FuncOp](symbols.Resolve(op.Op, name.(*ir.SymbolRefAttr))); !ok {
			return op.Errorf("'%v' does not reference a valid LLVM function", name)
		} else if function.Body().IsEmpty() {
			return op.Errorf("'%v' does not have a definition", name)
		}
	}
	return nil
}

// Target returns the tag whose block's address is taken, or nil.
func (op BlockAddressOp) Target(symbols *ir.Symbols) *ir.Op {
	function, ok := ir.As[FuncOp](symbols.Resolve(op.Op, op.BlockAddr().Field("function").(*ir.SymbolRefAttr)))
	if !ok {
		return nil
	}
	for block := range function.Body().Blocks() {
		for inner := range block.Ops() {
			if inner.Kind() == &BlockTagKind && inner.Prop(0) == op.BlockAddr().Field("tag") {
				return inner
			}
		}
	}
	return nil
}

// VerifySymbolUses implements ir.SymbolUser.
func (op BlockAddressOp) VerifySymbolUses(symbols *ir.Symbols) error {
	if op.Target(symbols) == nil {
		return op.Errorf("expects an existing block label target in the referenced 'llvm.func'")
	}
	return nil
}
