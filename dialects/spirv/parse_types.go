package spirv

import (
	"math"
	"slices"
	"strings"

	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/asm"
)

// A typeParser reads a type inside some named structs.
type typeParser struct {
	*asm.Parser
	enclosing []string
}

// ParseType implements asm.TypeParser.
func (Dialect) ParseType(p *asm.Parser, mnemonic string) ir.Type {
	return typeParser{Parser: p}.body(mnemonic)
}

func (p typeParser) body(mnemonic string) ir.Type {
	var parse func(typeParser) ir.Type
	switch mnemonic {
	case "ptr":
		parse = typeParser.pointer
	case "array":
		parse = typeParser.array
	case "rtarray":
		parse = func(p typeParser) ir.Type { return RuntimeArray(p.part(), p.stride()) }
	case "struct":
		parse = typeParser.structure
	case "matrix":
		parse = typeParser.matrix
	case "image":
		parse = typeParser.image
	case "sampled_image":
		parse = typeParser.sampledImage
	case "coopmatrix":
		parse = typeParser.cooperativeMatrix
	case "arm.tensor":
		parse = typeParser.tensor
	default:
		return nil
	}
	p.Expect("<")
	t := parse(p)
	p.Expect(">")
	return t
}

// part reads a type from which another is composed.
func (p typeParser) part() (t ir.Type) {
	start := p.Pos()
	// The general parser caches types by their text, but the meaning of a reference depends on what encloses it.
	if len(p.enclosing) > 0 {
		for _, name := range [...]string{"!spirv.ptr", "!spirv.struct", "!spirv.array", "!spirv.rtarray"} {
			if p.Accept(name) {
				p.Nested(func() { t = p.body(strings.TrimPrefix(name, "!spirv.")) })
				return t
			}
		}
	}
	t = p.Type()
	switch vector, isVector := t.(*ir.VectorType); {
	case IsType(t) || ir.IsFloat(t):
	case ir.IsInt(t):
		p.Failf(start, "only 1/8/16/32/64-bit integer type allowed but found %v", t)
	case !isVector:
		p.Failf(start, "cannot use %v to compose SPIR-V types", t)
	case vector.Rank() != 1:
		p.Failf(start, "only 1-D vector allowed but found %v", t)
	case vector.Shape()[0] > 4:
		p.Failf(start, "a vector must have 2, 3, 4, 8 or 16 scalars, but found %v", t)
	}
	return t
}

// keyword reads one case of an enum.
func keyword[T ~uint64](p *asm.Parser, enum *ir.Enum[T]) T {
	start := p.Pos()
	word := p.Keyword()
	value, ok := enum.Def().Lookup(word)
	if !ok {
		p.OpFailf(start, "unknown %s: %s", enumNoun(enum.Def()), word)
	}
	return T(value)
}

func enumNoun(enum *ir.EnumDef) string {
	if enum == ExtensionEnum.Def() {
		return "extension"
	}
	return strings.ReplaceAll(strings.TrimPrefix(enum.Name, "spirv."), "_", " ")
}

func commaKeyword[T ~uint64](p *asm.Parser, enum *ir.Enum[T]) T {
	p.Expect(",")
	return keyword(p, enum)
}

// word reads a number that fits in a word, and is at least the given one.
func word(p *asm.Parser, what string, least int64) int64 {
	start := p.Pos()
	n := p.Int()
	if n < least || n > math.MaxUint32 {
		p.Failf(start, "%s must be between %d and %d", what, least, uint32(math.MaxUint32))
	}
	return n
}

// sizes reads the given number of static dimensions.
func (p typeParser) sizes(count int, what string) []int64 {
	start := p.Pos()
	dims := p.Dims()
	if len(dims) != count || slices.Min(dims) <= 0 || slices.Max(dims) > math.MaxUint32 {
		p.Failf(start, "expected %s, greater than 0 and within 32 bits", what)
	}
	return dims
}

func (p typeParser) pointer() ir.Type {
	return Pointer(p.part(), commaKeyword(p.Parser, &StorageClassEnum))
}

func (p typeParser) array() ir.Type {
	length := p.sizes(1, "a single integer for the array's length")[0]
	return Array(p.part(), length, p.stride())
}

func (p typeParser) stride() int64 {
	if !p.Accept(",") {
		return 0
	}
	p.Expect("stride", "=")
	return word(p.Parser, "ArrayStride", 1)
}

func (p typeParser) matrix() ir.Type {
	start := p.Pos()
	columns := p.sizes(1, "a single integer for the number of columns")[0]
	column := p.Type()
	if !IsMatrixShape(column, columns) {
		p.Failf(start, "a matrix must have 2, 3 or 4 columns that are vectors of 2, 3 or 4 floats, but has %d of %v", columns, column)
	}
	return Matrix(column.(*ir.VectorType), columns)
}

// IsMatrixShape reports whether a matrix may have that many columns of that type.
func IsMatrixShape(column ir.Type, columns int64) bool {
	return columns >= 2 && columns <= 4 && isVectorOf(column, ir.IsFloat) && components(column) <= 4
}

func (p typeParser) image() ir.Type {
	return Image(ImageType{
		Elem: typeParser{Parser: p.Parser}.part(), Dim: commaKeyword(p.Parser, &DimEnum),
		Depth: commaKeyword(p.Parser, &ImageDepthEnum), Arrayed: commaKeyword(p.Parser, &ImageArrayedEnum),
		Sampling: commaKeyword(p.Parser, &ImageSamplingEnum), SamplerUse: commaKeyword(p.Parser, &ImageSamplerUseEnum),
		Format: commaKeyword(p.Parser, &ImageFormatEnum),
	})
}

func (p typeParser) sampledImage() ir.Type {
	start := p.Pos()
	t := p.Type()
	image, ok := t.(*ImageType)
	if !ok {
		p.Failf(start, "sampled image must be composed using image type, got %v", t)
	}
	if image.Dim == DimSubpassData || image.Dim == DimBuffer {
		p.Failf(start, "the Dim of a sampled image must not be SubpassData or Buffer")
	}
	return SampledImage(image)
}

func (p typeParser) cooperativeMatrix() ir.Type {
	shape := p.sizes(2, "row and column count")
	return CooperativeMatrix(p.part(), shape[0], shape[1], commaKeyword(p.Parser, &ScopeEnum), commaKeyword(p.Parser, &CooperativeUseEnum))
}

func (p typeParser) tensor() ir.Type {
	if p.Accept("*") {
		if !p.AcceptX() {
			p.Expected("'x'")
		}
		return TensorARM(nil, p.part())
	}
	start := p.Pos()
	shape := p.Dims()
	switch dynamic := ir.CountDynamic(shape); {
	case len(shape) == 0:
		p.Failf(start, "arm.tensors do not support rank zero")
	case slices.Contains(shape, 0):
		p.Failf(start, "arm.tensors do not support zero dimensions")
	case dynamic != 0 && dynamic != len(shape):
		p.Failf(start, "the dimensions of an arm.tensor must be all static or all dynamic")
	}
	return TensorARM(shape, p.part())
}

func (p typeParser) structure() ir.Type {
	start, name := p.Pos(), ""
	if p.Peek() != '(' {
		name = p.KeywordOrString()
		switch encloses := slices.Contains(p.enclosing, name); {
		case name == "":
			p.Failf(start, "a struct's name cannot be empty")
		case p.Peek() == '>' && encloses:
			return StructReference(name)
		case p.Peek() == '>':
			p.Failf(start, "recursive struct reference not nested in struct definition")
		case encloses:
			p.Failf(start, "identifier already used for an enclosing struct")
		}
		p.Expect(",")
		p.enclosing = append(p.enclosing, name)
	}
	members := asm.ListOf(p.Parser, "()", p.member)
	if slices.ContainsFunc(members, func(m Member) bool { return (m.Offset == NoOffset) != (members[0].Offset == NoOffset) }) {
		p.Failf(start, "offset specification must be given for all members")
	}
	var decorations []Decorated
	for p.Accept(",") {
		decorations = append(decorations, p.decoration())
	}
	t := StructOf(name, members, decorations...)
	// A recursive struct reads differently inside another.
	if name != "" && (len(p.enclosing) == 1 || !t.refers) && !p.Define("spirv.struct."+name, t, start) {
		p.Failf(start, "struct '%s' is already defined with other members", name)
	}
	return t
}

func (p typeParser) member() Member {
	m := Member{Type: p.part(), Offset: NoOffset}
	p.OptionalList("[]", func() {
		if p.AtNumber() && m.Offset == NoOffset && m.Decorations == nil {
			m.Offset = word(p.Parser, "an offset", 0)
		} else {
			m.Decorations = append(m.Decorations, p.decoration())
		}
	})
	return m
}

func (p typeParser) decoration() Decorated {
	d := Decorated{Decoration: keyword(p.Parser, &DecorationEnum)}
	if p.Accept("=") {
		d.Value = p.Attr()
	}
	return d
}
