package spirv

import (
	"slices"
	"strings"

	"github.com/strata-compiler/strata/dialects/spirv"
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/intern"
)

// The decorations whose literal the dialect keeps as an enum attribute.
func enumOfDecoration(d spirv.Decoration) *ir.EnumDef {
	switch d {
	case spirv.DecorationFPRoundingMode:
		return spirv.FPRoundingModeEnum.Def()
	case spirv.DecorationFPFastMathMode:
		return spirv.FPFastMathModeEnum.Def()
	}
	return nil
}

// An op may have one of these for each level of cache, so its attribute is an array.
func isCacheControl(d spirv.Decoration) bool {
	return d == spirv.DecorationCacheControlLoadINTEL || d == spirv.DecorationCacheControlStoreINTEL
}

// decorateOp encodes an op's discardable attributes. Those of other dialects have no meaning here.
func (e *encoder) decorateOp(id uint32, op *ir.Op) {
	for _, attr := range op.Attrs().Entries() {
		if d, ok := spirv.DecorationNamed(attr.Name); ok && id != 0 {
			e.decorate([]uint32{id}, d, attr.Value)
		} else if !strings.Contains(attr.Name, ".") && attr.Name != ir.SymbolVisibilityAttr && !ir.Is[ir.Callable](op) {
			e.failf("has the attribute '%s', which is no decoration of a result", attr.Name)
		}
	}
}

// decorateSymbol also encodes the properties that are decorations.
func (e *encoder) decorateSymbol(id uint32, op *ir.Op) {
	for i, value := range op.Props() {
		if d, ok := spirv.DecorationNamed(op.Def().Props[i].Name); ok && value != nil {
			e.decorate([]uint32{id}, d, value)
		}
	}
	e.decorateOp(id, op)
}

// decorate encodes a decoration of an id, or of an id and a member's number. The value may be nil.
func (e *encoder) decorate(target []uint32, d spirv.Decoration, value ir.Attr) {
	values := []ir.Attr{value}
	if list, ok := value.(*ir.ArrayAttr); ok && isCacheControl(d) && len(list.Items()) > 0 {
		values = list.Items()
	} else if isCacheControl(d) {
		e.failf("must give %v as an array that is not empty", d)
	}
	opcode, isMember := spirv.OpDecorate, len(target) == 2
	switch layout := d.Layout(); {
	case isMember && layout == "s":
		opcode = spirv.OpMemberDecorateString
	case isMember:
		opcode = spirv.OpMemberDecorate
	case layout == "s":
		opcode = spirv.OpDecorateString
	case strings.ContainsAny(layout, "ic"):
		opcode = spirv.OpDecorateId
	}
	for _, value := range values {
		words, layout := e.parameters(d, value)
		if layout != strings.ReplaceAll(d.Layout(), "c", "i") {
			e.failf("has the wrong kind of value for the decoration %v: %v", d, value)
		}
		e.emit(&e.decorations, opcode, slices.Concat(target, []uint32{uint32(d)}, words)...)
	}
}

// parameters encodes a decoration's value, and returns the layout that it turned out to have.
func (e *encoder) parameters(d spirv.Decoration, value ir.Attr) (words []uint32, layout string) {
	switch value := value.(type) {
	case nil, *ir.UnitAttr:
		return nil, ""
	case *ir.IntegerAttr:
		if strings.ContainsAny(d.Layout(), "ic") {
			return []uint32{e.wordID(uint32(value.Int64()))}, "i"
		}
		if value.Value.BitLen() <= 32 {
			return []uint32{uint32(value.Int64())}, "l"
		}
	case *ir.SymbolRefAttr:
		if symbol := e.symbols.In(e.module.Op, value.Root); symbol != nil && symbol.Attrs().Get(d.AttrName()) == nil {
			return []uint32{e.symbolID(symbol)}, "i"
		}
	case *ir.StringAttr:
		if builtIn, ok := spirv.BuiltInEnum.Def().Lookup(value.Value); ok && d == spirv.DecorationBuiltIn {
			return []uint32{uint32(builtIn)}, "l"
		}
		return e.withString(nil, value.Value), "s"
	case *ir.EnumAttr:
		if value.Enum == enumOfDecoration(d) {
			return []uint32{uint32(value.Value)}, "l"
		}
	case *spirv.LinkageAttr:
		return append(e.withString(nil, value.Name), uint32(value.Linkage)), "sl"
	case *spirv.CacheControlLoadAttr:
		return []uint32{uint32(value.Level), uint32(value.Control)}, "ll"
	case *spirv.CacheControlStoreAttr:
		return []uint32{uint32(value.Level), uint32(value.Control)}, "ll"
	case *ir.ArrayAttr:
		for _, item := range value.Items() {
			more, letters := e.parameters(d, item)
			words, layout = append(words, more...), layout+letters
		}
		return words, layout
	}
	return nil, "?"
}

// wholeObject is the member of a decoration that is not a member's.
const wholeObject = -1

// A decoration is one that was read, and whose parameters are yet to be.
type decoration struct {
	spirv.Decoration
	member     int64
	parameters instruction
}

// decorationValue reads the parameters of a decoration. It returns nil if there are none.
func (d *decoder) decorationValue(of decoration) ir.Attr {
	in := &of.parameters
	switch of.Decoration {
	case spirv.DecorationLinkageAttributes:
		return intern.Value(spirv.LinkageAttr{Name: in.text(), Linkage: enumWord(in, &spirv.LinkageTypeEnum)})
	case spirv.DecorationCacheControlLoadINTEL:
		return intern.Value(spirv.CacheControlLoadAttr{Level: int64(in.word()), Control: enumWord(in, &spirv.LoadCacheControlEnum)})
	case spirv.DecorationCacheControlStoreINTEL:
		return intern.Value(spirv.CacheControlStoreAttr{Level: int64(in.word()), Control: enumWord(in, &spirv.StoreCacheControlEnum)})
	case spirv.DecorationBuiltIn:
		if of.member == wholeObject {
			return ir.String(enumWord(in, &spirv.BuiltInEnum).String())
		}
	}
	if enum := enumOfDecoration(of.Decoration); enum != nil {
		return enum.Attr(in.checked(enum, in.word()))
	}
	var values []ir.Attr
	for _, letter := range of.Layout() {
		switch letter {
		case 's':
			values = append(values, ir.String(in.text()))
		case 'l':
			values = append(values, i32(in.word()))
		default:
			if id := in.word(); d.entry(in, id).isSymbol() {
				values = append(values, ir.SymbolRef(d.symbolName(id)))
			} else {
				values = append(values, i32(d.wordOf(in, id)))
			}
		}
	}
	if len(values) > 1 {
		return ir.Array(values...)
	}
	if len(values) == 1 {
		return values[0]
	}
	return nil
}

// decorateOp gives an op an attribute for each decoration of an id.
func (d *decoder) decorateOp(op *ir.Op, id uint32) {
	for _, of := range d.decorations[id] {
		name, value := of.AttrName(), d.decorationValue(of)
		switch {
		case of.member != wholeObject:
			of.parameters.failf("decorates a member of something that is no struct")
		case isCacheControl(of.Decoration):
			earlier, _ := op.Attr(name).(*ir.ArrayAttr)
			value = ir.Array(append(slices.Clone(earlier.Items()), value)...)
		case value == nil:
			value = ir.Unit
		}
		op.SetAttr(name, value)
	}
}
