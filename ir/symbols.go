package ir

import (
	"cmp"
	"slices"
	"strconv"

	"github.com/strata-compiler/strata/ir/parallel"
)

// The attributes that name a symbol and say who may refer to it.
const (
	SymbolNameAttr       = "sym_name"
	SymbolVisibilityAttr = "sym_visibility"
)

// SymbolName returns the name that op defines, or false if it defines none.
func SymbolName(op *Op) (string, bool) {
	if name, ok := op.Attr(SymbolNameAttr).(*StringAttr); ok {
		return name.Value, true
	}
	return "", false
}

// Visibility returns "public", "private" or "nested".
func Visibility(symbol *Op) string {
	if visibility, ok := symbol.Attr(SymbolVisibilityAttr).(*StringAttr); ok {
		return visibility.Value
	}
	return "public"
}

// Symbols finds symbols by name. It indexes each table on first use, and sees only the changes made through it.
// The zero Symbols is ready to use, by one goroutine.
type Symbols struct {
	tables Table[Op, symbolIndex]
}

type symbolIndex map[string]*Op

// indexSymbols returns the first symbol of each name directly in a table, and whether any name is repeated.
func indexSymbols(table *Op) (names symbolIndex, repeats bool) {
	type symbol struct {
		name string
		op   *Op
	}
	var all []symbol
	anyInside(table, func(op *Op) bool {
		if name, ok := SymbolName(op); ok {
			all = Push(all, symbol{name, op})
		}
		return false
	})
	names = make(symbolIndex, len(all))
	for _, s := range slices.Backward(all) {
		names[s.name] = s.op
	}
	return names, len(names) < len(all)
}

func (s *Symbols) index(table *Op) symbolIndex {
	names := s.tables.Slot(table)
	if *names == nil {
		*names, _ = indexSymbols(table)
	}
	return *names
}

// LookupSymbol is [Symbols.In] for a fold, which has nowhere to keep a Symbols. Any goroutine may call it. It takes
// constant time, unless the symbol is missing or new.
func LookupSymbol(table *Op, name string) *Op {
	if names := table.nested.symbols.Load(); names != nil {
		if symbol := (*names)[name]; symbol != nil && symbol.Parent() == table {
			if current, _ := SymbolName(symbol); current == name {
				return symbol
			}
		}
	}
	names, _ := indexSymbols(table)
	table.nested.symbols.Store(&names)
	return names[name]
}

// In returns the symbol of that name directly in a table, or nil.
func (s *Symbols) In(table *Op, name string) *Op {
	if symbol := s.index(table)[name]; symbol != nil && !symbol.IsErased() {
		return symbol
	}
	return nil
}

// Resolve returns the symbol to which ref refers from the given op, or nil.
func (s *Symbols) Resolve(from *Op, ref *SymbolRefAttr) *Op {
	table := from
	if !from.Has(SymbolTable) {
		table = EnclosingWith(from, SymbolTable)
	}
	if table == nil {
		return nil
	}
	symbol := s.In(table, ref.Root)
	for _, name := range ref.Nested() {
		if symbol == nil || !symbol.Has(SymbolTable) {
			return nil
		}
		symbol = s.In(symbol, name)
	}
	return symbol
}

// Add records a symbol that was just put in its table, renaming it if its name is taken, and returns its name.
func (s *Symbols) Add(symbol *Op) string {
	table := symbol.Parent()
	base, _ := SymbolName(symbol)
	name := base
	for n := 0; s.In(table, name) != nil && s.In(table, name) != symbol; n++ {
		name = base + "_" + strconv.Itoa(n)
	}
	symbol.SetAttr(SymbolNameAttr, String(name))
	s.index(table)[name] = symbol
	return name
}

// SymbolRefs calls visit with each symbol reference in op's own properties and attributes.
func SymbolRefs(op *Op, visit func(*SymbolRefAttr)) {
	each := func(a Attr) bool {
		if ref, ok := a.(*SymbolRefAttr); ok {
			visit(ref)
		}
		return false
	}
	for _, prop := range op.Props() {
		switch prop.(type) {
		case nil, *IntegerAttr, *EnumAttr, *DenseArrayAttr:
		default:
			ContainsAttr(prop, each)
		}
	}
	if op.attrs != nil {
		ContainsAttr(op.attrs, each)
	}
}

func verifySymbol(op *Op) error {
	if _, named := SymbolName(op); !named {
		return nil
	}
	if visibility := Visibility(op); visibility != "public" && visibility != "private" && visibility != "nested" {
		return op.Errorf(`visibility expected to be one of ["public", "private", "nested"], but got %q`, visibility)
	}
	if parent := op.Parent(); parent != nil && !parent.MayHave(SymbolTable) {
		return op.Errorf("symbol's parent must have the SymbolTable trait")
	}
	return nil
}

// A tableCheck is a symbol table under verification, with what indexSymbols gives for it.
type tableCheck struct {
	op      *Op
	names   symbolIndex
	repeats bool
}

func (t *tableCheck) verify(users []SymbolUser) error {
	table, names := t.op, t.names
	if regions := table.Regions(); len(regions) != 1 || !regions[0].HasOneBlock() {
		return table.Errorf("Operations with a 'SymbolTable' must have exactly one region with one block")
	}
	for op := table.Regions()[0].first.first; t.repeats && op != nil; op = op.next {
		if name, ok := SymbolName(op); ok && names[name] != op {
			return Errorf(op.Loc(), "redefinition of symbol named '%s'", name).Notef(names[name].Loc(), "see existing symbol definition here")
		}
	}
	if len(users) == 0 {
		return nil
	}
	const usersPerRun = 1024
	runs := slices.Collect(slices.Chunk(users, usersPerRun))
	errs, symbols := make([]error, len(runs)), make([]Symbols, parallel.Workers())
	parallel.Now(len(runs), func(worker, i int) {
		symbols[worker].tables.Set(table, names)
		for _, user := range runs[i] {
			if errs[i] = user.VerifySymbolUses(&symbols[worker]); errs[i] != nil {
				return
			}
		}
	})
	return cmp.Or(errs...)
}

// symbolUsersIn returns root and the ops inside it that refer to symbols of the table around root.
func symbolUsersIn(root *Op) (users []SymbolUser) {
	WalkPre(root, func(op *Op) WalkAction {
		if user, ok := ViewOf(op).(SymbolUser); ok {
			users = append(users, user)
		}
		if op.Has(SymbolTable) {
			return Skip
		}
		return Advance
	})
	return users
}
