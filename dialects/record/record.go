// Package record declares attributes that are a list of named fields, such as #nvvm.shape<m = 16, n = 8, k = 4>.
// A static [Def] gives the attribute's syntax, checks and constructor, and serves as an op's property:
//
//	var Shape = record.Def{Name: "nvvm.shape", Fields: []record.Field{{Name: "m", Attr: &record.Int}, ...}}
//
// The dialect's ParseAttr method hands its Defs to [Parse].
package record

import (
	"slices"
	"strings"

	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/asm"
	"github.com/strata-compiler/strata/ir/intern"
)

// A Def declares a record. One that has only a Name stands for the record of that name, where two refer to each other.
type Def struct {
	Name   string
	Fields []Field
	// Alias has the attribute printed through an alias that is named like it.
	Alias bool
	// Separator, if set, makes the fields positional: it goes between them, and their names are left out.
	Separator string
	// Bare leaves out the angle brackets when no field is present.
	Bare bool
	// Verify checks what the fields' constraints cannot.
	Verify func(a *Attr) error
	// Parse and Print replace the syntax after the attribute's name. Parse returns a value or nil for each field.
	Parse func(p *asm.Parser) []ir.Attr
	Print func(p *ir.Printer, values []ir.Attr)
}

// A Field is one part of a record.
type Field struct {
	Name string
	// Attr constrains the value, or each item of a list, and says how it is spelled, as for a property.
	Attr     ir.AttrConstraint
	Optional bool
	// Default is a literal, as in ir.PropDef. It makes the field optional, and is left out of the text.
	Default any
	// List makes the value an ir.ArrayAttr, whose items are written between commas, inside Brackets if there are any.
	List     bool
	Brackets string
}

// Attr is the value of a record.
type Attr struct {
	Def    *Def
	values intern.List[ir.Attr]
}

// The plain numbers, which are written without a type.
var (
	Int    = ir.I64Prop
	Uint32 = ir.AttrKind[int64]{
		Summary: "an unsigned integer of 32 bits", Spell: ir.Spelling{Type: ir.I64}, Decode: ir.DecodeInt,
		Is:     func(a ir.Attr) bool { return ir.IsIntegerOf(a, ir.I64) && ir.DecodeInt(a)>>32 == 0 },
		Encode: func(v int64) ir.Attr { return ir.Integer(ir.I64, v) },
	}
	// Uint holds 64 bits, and prints them without a sign.
	Uint = ir.AttrKind[uint64]{
		Summary: "unsigned integer", Spell: ir.Spelling{Type: ir.I64},
		Is:     func(a ir.Attr) bool { return ir.IsIntegerOf(a, ir.I64) },
		Decode: func(a ir.Attr) uint64 { return uint64(ir.DecodeInt(a)) },
		Encode: func(v uint64) ir.Attr { return ir.Integer(ir.I64, int64(v)) },
	}
)

// New returns the record with these values, in the order of the fields. Absent ones are nil, or left off the end.
func (d *Def) New(values ...ir.Attr) *Attr {
	all := append(make([]ir.Attr, 0, usualFields), make([]ir.Attr, len(d.Fields))...)
	for i, value := range values {
		if value != nil && !d.Fields[i].omits(value) {
			all[i] = value
		}
	}
	list := intern.ListOf(all)
	return intern.Holding(list, Attr{d, list})
}

// usualFields is the room for a record's values on the stack.
const usualFields = 16

func (f *Field) omits(value ir.Attr) bool {
	return f.Default != nil && value == f.Attr.FromLiteral(f.Default) || f.List && f.Optional && value == ir.Attr(ir.Array())
}

func (d *Def) index(name string) int {
	for i := range d.Fields {
		if d.Fields[i].Name == name {
			return i
		}
	}
	return -1
}

func (d *Def) mnemonic() string { return d.Name[strings.IndexByte(d.Name, '.')+1:] }

// Accepts implements ir.AttrConstraint.
func (d *Def) Accepts(a ir.Attr) bool { return d.Get(a) != nil }

// Describe implements ir.AttrConstraint.
func (d *Def) Describe() string { return "#" + d.Name + " attribute" }

// Spelling implements ir.AttrConstraint.
func (d *Def) Spelling() ir.Spelling { return ir.Spelling{Name: d.Name} }

// FromLiteral implements ir.AttrConstraint. The only literal is the record with no field present.
func (d *Def) FromLiteral(any) ir.Attr { return d.New() }

// Get returns a if it is this record, or else nil.
func (d *Def) Get(a ir.Attr) *Attr {
	if record, ok := a.(*Attr); ok && record != nil && record.Def.Name == d.Name {
		return record
	}
	return nil
}

// Make returns a as an attribute, which is nil if a is.
func (*Def) Make(a *Attr) ir.Attr {
	if a == nil {
		return nil
	}
	return a
}

// QualifiedName implements ir.DialectAttr.
func (a *Attr) QualifiedName() string { return a.Def.Name }

// AliasName implements ir.Aliased.
func (a *Attr) AliasName() string {
	if a.Def.Alias {
		return a.Def.mnemonic()
	}
	return ""
}

// Children implements ir.Container. It has an entry per field, which is nil if that is absent or has its default.
func (a *Attr) Children() []ir.Attr { return a.values.Items() }

// Field returns the named field, or its default. It is nil if the record lacks it, or is itself nil.
func (a *Attr) Field(name string) ir.Attr {
	if a == nil {
		return nil
	}
	i := a.Def.index(name)
	if i < 0 {
		return nil
	}
	if field := &a.Def.Fields[i]; a.Children()[i] == nil && field.Default != nil {
		return field.Attr.FromLiteral(field.Default)
	}
	return a.Children()[i]
}

// With returns the record with one field changed.
func (a *Attr) With(name string, value ir.Attr) *Attr {
	values := slices.Clone(a.Children())
	values[a.Def.index(name)] = value
	return a.Def.New(values...)
}

// Int returns a field that is a number or an enum, or 0.
func (a *Attr) Int(name string) int64 {
	switch value := a.Field(name).(type) {
	case *ir.IntegerAttr:
		return value.Int64()
	case *ir.EnumAttr:
		return int64(value.Value)
	}
	return 0
}

// Bool reports whether a field is true.
func (a *Attr) Bool(name string) bool { return a.Int(name) != 0 }

// Text returns a field that is a string, or "".
func (a *Attr) Text(name string) string { return ir.StringProp.Get(a.Field(name)) }

// Record returns a field that is a record, or nil.
func (a *Attr) Record(name string) *Attr {
	record, _ := a.Field(name).(*Attr)
	return record
}

// List returns the items of a field that is a list.
func (a *Attr) List(name string) []ir.Attr {
	list, _ := a.Field(name).(*ir.ArrayAttr)
	return list.Items()
}
