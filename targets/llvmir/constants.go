package llvmir

import (
	"github.com/strata-compiler/strata/dialects/llvm"
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/apint"
)

type constantKind uint8

const (
	scalarConstant  constantKind = iota // An integer or a float, with bits.
	zeroConstant                        // Of any type but a number's.
	undefConstant                       //
	poisonConstant                      //
	listConstant                        // An aggregate or a vector, with members.
	splatConstant                       // An array or a vector that repeats its one member.
	dataConstant                        // Nested arrays and vectors of numbers, whose text is their bytes.
	addressConstant                     // The symbol named by text, or else address 0, plus an offset.
	textConstant                        // Anything else, spelled out.
)

type constant struct {
	kind    constantKind
	bits    apint.Int
	members []Value
	text    string
	offset  int64
	flags   llvm.NoWrap
	// copiedFor is the aggregate whose insertions made this member, and so may go on changing it.
	copiedFor *constant
}

var zero, undef, poison = constant{kind: zeroConstant}, constant{kind: undefConstant}, constant{kind: poisonConstant}

// Int returns an integer constant, or a splat of one.
func Int(t ir.Type, n int64) Value {
	return uniform(t, scalar(ir.ElemOf(t), apint.New(ir.BitWidth(ir.ElemOf(t)), n)))
}

// Bool returns true or false.
func Bool(b bool) Value { return scalar(ir.I1, apint.FromBool(b)) }

// Poison returns the poison of a type.
func Poison(t ir.Type) Value { return Value{Type: t, constant: &poison} }

// Undef returns the undefined value of a type.
func Undef(t ir.Type) Value { return Value{Type: t, constant: &undef} }

// Zero returns the value of a type whose bits are all zero.
func Zero(t ir.Type) Value {
	if ir.IsNumber(t) {
		return scalar(t, apint.Zero(ir.BitWidth(t)))
	}
	return Value{Type: t, constant: &zero}
}

// MetadataString returns a text as an argument of an intrinsic.
func MetadataString(text string) Value { return spelled(llvm.Metadata, "!"+Quote(text)) }

func scalar(t ir.Type, bits apint.Int) Value { return Value{Type: t, constant: &constant{bits: bits}} }

func spelled(t ir.Type, text string) Value {
	return Value{Type: t, constant: &constant{kind: textConstant, text: text}}
}

func list(t ir.Type, members []Value) Value {
	if len(members) == 0 {
		return Zero(t)
	}
	return Value{Type: t, constant: &constant{kind: listConstant, members: members}}
}

// uniform returns nested arrays and vectors whose every number is leaf.
func uniform(t ir.Type, leaf Value) Value {
	switch {
	case t == leaf.Type:
		return leaf
	case leaf.is(scalarConstant) && leaf.constant.bits.IsZero():
		return Zero(t)
	}
	return Value{Type: t, constant: &constant{kind: splatConstant, members: []Value{uniform(memberType(t, 0), leaf)}}}
}

func (v Value) is(kind constantKind) bool { return v.constant != nil && v.constant.kind == kind }

// Int64 returns the value of an integer constant, extended by sign.
func (v Value) Int64() (int64, bool) {
	if v.is(scalarConstant) && ir.IsInt(v.Type) && v.constant.bits.FitsInt64() {
		return v.constant.bits.Int64(), true
	}
	return 0, false
}

func memberType(t ir.Type, i int64) ir.Type {
	switch t := t.(type) {
	case *llvm.ArrayType:
		return t.Elem()
	case *llvm.StructType:
		return t.Fields()[i]
	}
	return ir.ElemOf(t)
}

func memberCount(t ir.Type) int64 {
	switch t := t.(type) {
	case *llvm.ArrayType:
		return t.Len()
	case *llvm.StructType:
		return int64(len(t.Fields()))
	}
	return ir.NumElements(ir.ShapeOf(t))
}

// hasMembers reports whether v is a constant aggregate or vector whose members are known.
func (v Value) hasMembers() bool {
	return v.constant != nil && v.constant.kind != scalarConstant && v.constant.kind < addressConstant
}

func (v Value) member(i int64) Value {
	t := memberType(v.Type, i)
	switch c := v.constant; c.kind {
	case zeroConstant:
		return Zero(t)
	case listConstant:
		return c.members[i]
	case splatConstant:
		return c.members[0]
	case dataConstant:
		size := int64(len(c.text)) / memberCount(v.Type)
		return data(t, c.text[i*size:(i+1)*size])
	default:
		return Value{Type: t, constant: c}
	}
}

func data(t ir.Type, bytes string) Value {
	if ir.IsNumber(t) {
		return scalar(t, apint.FromBytes(ir.BitWidth(t), bytes))
	}
	return Value{Type: t, constant: &constant{kind: dataConstant, text: bytes}}
}

// Constant returns an attribute as a constant of a type.
func (w *Writer) Constant(a ir.Attr, t ir.Type) Value {
	switch a := a.(type) {
	case *ir.IntegerAttr:
		if ir.IsInt(t) {
			return scalar(t, a.Resized(ir.BitWidth(t)))
		}
	case *ir.FloatAttr:
		if llvm.IsVector(t) && a.Type() == ir.ElemOf(t) {
			return w.Constant(ir.Uniform(t, a), t)
		}
		if a.Type() == t || t == ir.Type(ir.Int(ir.BitWidth(a.Type()))) {
			return scalar(t, a.Value.Bits())
		}
	case *ir.StringAttr:
		if t == ir.Type(llvm.Array(int64(len(a.Value)), ir.I8)) {
			return data(t, a.Value)
		}
	case *ir.SymbolRefAttr:
		if address := w.Address(a.Root); address.Type == t {
			return address
		}
	case *ir.ArrayAttr:
		if (llvm.IsAggregate(t) || llvm.IsVector(t)) && memberCount(t) == int64(len(a.Items())) {
			members := make([]Value, len(a.Items()))
			for i, item := range a.Items() {
				members[i] = w.Constant(item, memberType(t, int64(i)))
			}
			return list(t, members)
		}
	case ir.ElementsAttr:
		return w.elements(a, t)
	}
	switch {
	case llvm.Zero.Accepts(a):
		return Zero(t)
	case llvm.Undef.Accepts(a):
		return Undef(t)
	case !llvm.Poison.Accepts(a):
		w.Failf("%v is no constant of type %v in LLVM IR", a, t)
	}
	return Poison(t)
}

func (w *Writer) elements(a ir.ElementsAttr, t ir.Type) Value {
	leaf, count := llvm.Leaves(t)
	elem := a.ShapedType().Elem()
	dense, isDense := a.(*ir.DenseAttr)
	if isDense && dense.IsSplat() {
		return uniform(t, w.Constant(dense.Element(0), leaf))
	}
	if ir.NumElements(a.ShapedType().Shape()) != count || leaf == t && count != 1 {
		w.Failf("the elements of %v do not fill %v", a.ShapedType(), t)
	}
	if count == 0 {
		return Zero(t)
	}
	sameBits := ir.IsNumber(leaf) && ir.BitWidth(leaf) == ir.BitWidth(elem) && (leaf == elem || ir.IsInt(leaf))
	if resource, ok := a.(*ir.DenseResourceAttr); ok {
		if !sameBits || int64(len(resource.Resource.Data)) != count*int64(ir.StorageSize(elem)) {
			w.Failf("the resource '%s' is missing, or does not hold the elements of %v", resource.Resource.Name, t)
		}
		return data(t, string(resource.Resource.Data))
	}
	if isDense && sameBits {
		return data(t, dense.Bytes())
	}
	next, element := int64(-1), w.elementReader(a, leaf)
	var build func(t ir.Type) Value
	build = func(t ir.Type) Value {
		if t == leaf {
			next++
			return element(next)
		}
		members := make([]Value, memberCount(t))
		for i := range members {
			members[i] = build(memberType(t, 0))
		}
		return list(t, members)
	}
	return build(t)
}

func (w *Writer) elementReader(a ir.ElementsAttr, leaf ir.Type) func(i int64) Value {
	if dense, ok := a.(*ir.DenseAttr); ok {
		return func(i int64) Value { return w.Constant(dense.Element(i), leaf) }
	}
	sparse, ok := a.(*ir.SparseAttr)
	if !ok || !ir.Isa[*ir.DenseAttr](sparse.Values) || sparse.Len() > maxSpelledMembers {
		w.Failf("unsupported constant value of type %v", a.ShapedType())
	}
	values, strides := sparse.Values.(*ir.DenseAttr), ir.RowMajorStrides(a.ShapedType().Shape())
	given, coordinates := map[int64]Value{}, sparse.Indices.Ints()
	for row := range values.Len() {
		var position int64
		for dim, stride := range strides {
			position += stride * coordinates[int(row)*len(strides)+dim]
		}
		given[position] = w.Constant(values.Element(row), leaf)
	}
	otherwise := Zero(leaf)
	return func(i int64) Value {
		if v, ok := given[i]; ok {
			return v
		}
		return otherwise
	}
}

func (w *Writer) symbol(name string) *ir.Op {
	symbol := w.symbols[name]
	if symbol == nil || llvm.AddressType(symbol) == nil {
		w.Failf("'%s' is no function or global of the module", name)
	}
	return symbol
}

// Address returns the address of a function or a global of the module.
func (w *Writer) Address(name string) Value {
	symbol := w.symbol(name)
	t := llvm.AddressType(symbol)
	if symbol.Kind() == &llvm.FuncKind {
		t = llvm.Pointer(w.layout.ProgramSpace)
	}
	return Value{Type: t, constant: &constant{kind: addressConstant, text: name}}
}
