// Package asm reads and writes MLIR's text.
//
// [Parse] and [Print] handle whole files. The methods of [Parser] and [Printer] serve the ops, types and attributes
// whose syntax a format cannot express. A Parser's methods do not return errors: on bad input they unwind to Parse.
package asm

import (
	"cmp"
	"errors"
	"math"
	"sync"

	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/builtin"
)

// Limits on the input, past which Parse refuses it.
const (
	// MaxDepth bounds the nesting of regions, types, attributes and affine expressions.
	MaxDepth = 2000
	// MaxRank bounds the dimensions of a shape, each of which is a level in a constant or in one of LLVM's arrays.
	MaxRank = MaxDepth / 2
	// MaxAliasSize bounds the bytes of text for which one alias stands, with the aliases inside it expanded. It also
	// bounds the total for the ops' uses of large aliases that no output would keep.
	MaxAliasSize = 1 << 28
	// MaxPlaces bounds the locations for which the alias of a call site or a fused location stands.
	MaxPlaces = 1 << 17
	// MaxSourceSize bounds the bytes of text.
	MaxSourceSize = math.MaxInt32
)

// A Config says what Parse accepts.
type Config struct {
	// Dialects need not list the builtin dialect.
	Dialects          ir.Registry
	AllowUnregistered bool
	// NoImplicitModule requires exactly one op at the top, and returns it whatever it is.
	NoImplicitModule bool
	// AllowUndefined accepts values that nothing defines, as in an op's example.
	AllowUndefined bool
	// StopAtFirstError reports one error, as MLIR does, rather than one for each function.
	StopAtFirstError bool
}

// A Parser is a position in a text, and the names in scope there.
type Parser struct {
	// Defining lists the named types whose bodies are being read, for those that may mention themselves.
	Defining []string

	scanner
	*file
	builder ir.Builder
	origin  *ir.Origin

	values          valueScope
	blocks          textTable[blockName] // Of the current region.
	defaultDialect  string
	currentOp       string      // The op whose custom syntax is being read.
	declared        AffineScope // Of the affine_map or affine_set being read, which cannot hold another.
	frames          []*frame
	inputs, results signatureSide
	opDepth, depth  int

	kinds        textTable[*syntax]
	unregistered textTable[*ir.OpKind]
	types        recent[ir.Type]
	dicts        recent[dictionary]
	entries      []ir.NamedAttr // A stack, for the dictionaries being read.
	lastDict     dictionary     // If it has no place in dicts.
	locAliases   []*locAlias
	adoptedLocs  [][]*locAlias // Those of the pieces that were read ahead.
	aliasUse     aliasCost
	aliasedBytes int  // What the uses of large aliases add to an output.
	speculative  bool // Reading ahead, on behalf of another Parser.
	triedReading int  // The offset up to which reading ahead has been tried.
	triedAliases int  // Likewise, for alias definitions.
	aliasStart   int  // Of the definition that is being read ahead.
}

// file is what all the Parsers of one text share.
type file struct {
	definitions definitions
	Config
	source  *ir.Source
	aliases textTable[alias] // By name, with its sigil. It gains names only while no Parser reads ahead.

	mu        sync.Mutex
	distinct  map[int64]*ir.DistinctAttr
	resources map[string]*ir.Resource
}

func newFile(source *ir.Source, config Config) *file {
	if config.Dialects.Dialect("builtin") == nil {
		config.Dialects = append(ir.Registry{builtin.Dialect{}}, config.Dialects...)
	}
	return &file{Config: config, source: source}
}

func newParser(f *file, offset int) *Parser {
	p := &Parser{file: f, origin: &ir.Origin{Source: f.source}, defaultDialect: "builtin"}
	p.text = f.source.Text
	p.advanceTo(offset)
	return p
}

// Parse reads a text and returns its top-level op: a module, unless the config says otherwise. It does not verify,
// save to report the faults of other functions along with a syntax error. The IR keeps references to the source.
func Parse(source *ir.Source, config Config) (root *ir.Op, err error) {
	err = run(source, config, func(p *Parser) { root = p.topLevel() })
	if err != nil && !config.StopAtFirstError && len(source.Text) <= MaxSourceSize {
		err = withOtherErrors(err, source, config)
	}
	return root, err
}

// ParseAttr reads a text that is one attribute or type.
func ParseAttr(text string, config Config) (a ir.Attr, err error) {
	err = run(&ir.Source{Name: "<text>", Text: text}, config, func(p *Parser) {
		if a = p.Attr(); !p.atEnd() {
			p.Failf(p.pos, "unexpected text after the attribute")
		}
	})
	return a, err
}

func run(source *ir.Source, config Config, parse func(*Parser)) error {
	if len(source.Text) > MaxSourceSize {
		return errors.New("the input is larger than 2 GiB")
	}
	p := newParser(newFile(source, config), 0)
	return p.try(func() { parse(p) })
}

type failure struct{ err error }

func (p *Parser) try(parse func()) (err error) {
	defer func() {
		switch r := recover().(type) {
		case nil:
		case failure:
			err = r.err
		default:
			panic(r)
		}
	}()
	parse()
	return nil
}

// Fail abandons the parse with an error.
func (p *Parser) Fail(err error) { panic(failure{err}) }

// Failf abandons the parse with an error at an offset. It formats like ir.Sprintf.
func (p *Parser) Failf(offset int, format string, args ...any) {
	p.Fail(ir.Errorf(p.LocAt(offset), format, args...))
}

// OpFailf is Failf, with a message that begins "custom op 'name' ".
func (p *Parser) OpFailf(offset int, format string, args ...any) {
	if p.currentOp == "" {
		p.Failf(offset, format, args...)
	}
	p.Failf(offset, "custom op '%s' %s", p.currentOp, ir.Sprintf(format, args...))
}

// Expected abandons the parse because something is missing, and points just past the last token that was read.
func (p *Parser) Expected(what string) { p.Failf(cmp.Or(p.lastEnd, p.pos), "expected %s", what) }

// LocAt returns the location of an offset.
func (p *Parser) LocAt(offset int) ir.Loc { return p.origin.At(offset) }

// Builder returns a builder for ops that the syntax implies. Use its Within method, to leave its point as it was.
func (p *Parser) Builder() *ir.Builder { return &p.builder }

func (p *Parser) enter() {
	if p.depth++; p.depth > MaxDepth {
		p.Failf(p.pos, "nesting is deeper than the limit of %d", MaxDepth)
	}
}

func (p *Parser) leave() { p.depth-- }

func (p *Parser) topLevel() *ir.Op {
	body := new(ir.Region)
	block := body.AddBlock()
	for !p.atEnd() {
		switch {
		case p.Peek() == '#' || p.Peek() == '!':
			p.nextAliases()
		case p.Accept("{-#"):
			p.fileMetadata()
		default:
			p.nextOps(block)
		}
	}
	p.checkBlocksDefined()
	p.checkValuesDefined()
	p.resolveLocAliases()

	only := block.First()
	if only != nil && only == block.Last() && (p.NoImplicitModule || only.Kind() == &builtin.ModuleKind) {
		only.Remove()
		return only
	}
	if p.NoImplicitModule {
		p.Failf(0, "source must contain a single top-level operation")
	}
	var module ir.State
	module.Reset(&builtin.ModuleKind, p.LocAt(0).With(ir.FileLineCol(p.source.Name, 0, 0)))
	module.Regions = append(module.Regions, body)
	return new(ir.Builder).Create(&module)
}
