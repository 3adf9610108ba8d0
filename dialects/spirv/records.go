package spirv

import (
	"slices"
	"strconv"

	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/asm"
	"github.com/strata-compiler/strata/ir/intern"
)

// A record is an attribute that is written <name = value, ...>.
type record interface {
	ir.DialectAttr
	fields() []field
}

// A field is one parameter of a record.
type field struct {
	name string
	// value points to an int64, a bool, a string, a type, an array or a dense array; or it is an enumField.
	value any
	// omitted is the value that the text leaves out, or nil if the field is required.
	omitted any
}

type enumField struct {
	enum     *ir.EnumDef
	get      func() uint64
	set      func(uint64)
	brackets bool
}

func enumAt[T ~uint64](enum *ir.Enum[T], value *T, brackets bool) enumField {
	return enumField{enum.Def(), func() uint64 { return uint64(*value) }, func(v uint64) { *value = T(v) }, brackets}
}

// parseRecord reads fields over those that the given record has by default.
func parseRecord[T comparable, P interface {
	*T
	record
}](p *asm.Parser, value T) P {
	start, unread := p.Pos(), P(&value).fields()
	p.List("<>", func() {
		at := p.Pos()
		name := p.Keyword()
		i := slices.IndexFunc(unread, func(f field) bool { return f.name == name })
		if i < 0 {
			p.Failf(at, "duplicate or unknown struct parameter name: %s", name)
		}
		p.Expect("=")
		unread[i].parse(p)
		unread = slices.Delete(unread, i, i+1)
	})
	for _, f := range unread {
		if f.omitted == nil {
			p.Failf(start, "struct is missing required parameter: %s", f.name)
		}
	}
	return intern.Value(value)
}

func (f field) parse(p *asm.Parser) {
	switch value := f.value.(type) {
	case *int64:
		*value = p.Int()
	case *bool:
		*value = !p.Scalar(ir.I1).IsZero()
	case *string:
		*value = p.StringLit()
	case *ir.Type:
		*value = p.Type()
	case **ir.ArrayAttr:
		*value = asm.AttrAs[*ir.ArrayAttr](p)
	case **ir.DenseArrayAttr:
		*value = ir.DenseArray(ir.I32, asm.ListOf(p, "[]", func() int64 { return p.Scalar(ir.I32).Int64() }))
	case enumField:
		if value.brackets {
			value.set(value.enum.ValueOf(p.StrippedAttr(value.enum.Name)))
		} else {
			value.set(p.EnumValue(value.enum))
		}
	}
}

func (f field) isOmitted() bool {
	switch value := f.value.(type) {
	case *int64:
		return f.omitted == any(*value)
	case **ir.ArrayAttr:
		return f.omitted == any(*value)
	case **ir.DenseArrayAttr:
		return *value == nil
	}
	return false
}

func printRecord(p *ir.Printer, r record) {
	p.Write("<")
	for i, f := range slices.DeleteFunc(r.fields(), field.isOmitted) {
		p.Comma(i)
		put(p, f.name, " = ")
		switch value := f.value.(type) {
		case *int64:
			p.Int(*value)
		case *bool:
			p.Buf = strconv.AppendBool(p.Buf, *value)
		case *string:
			p.Quoted(*value)
		case *ir.Type:
			p.Type(*value)
		case **ir.ArrayAttr:
			p.Attr(*value)
		case **ir.DenseArrayAttr:
			p.Ints((*value).Ints())
		case enumField:
			if value.brackets {
				p.StrippedAttr(value.enum.Attr(value.get()))
			} else {
				p.Buf = value.enum.Append(p.Buf, value.get())
			}
		}
	}
	p.Write(">")
}
