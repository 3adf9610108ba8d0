package ir

import "slices"

// A Builder makes ops and inserts them at a point. It allocates in slabs that grow as it is used, so keep one for
// a whole job rather than one per op. The zero Builder inserts nowhere. It is for one goroutine.
type Builder struct {
	// Loc is given to each new op.
	Loc Loc
	// OnInsert, if set, hears of each op that the builder inserts. A clone's inner ops come after it.
	OnInsert func(*Op)

	point Point
	state State
	arena arena

	expansion expansion
	source    *Source // Of the last job.
}

// A Point is a place between ops: before an op of a block, or at the block's end if Before is nil.
type Point struct {
	Block  *Block
	Before *Op
}

// Before returns the point just before op.
func Before(op *Op) Point { return Point{op.block, op} }

// After returns the point just after op.
func After(op *Op) Point { return Point{op.block, op.next} }

// AtStart returns the point before a block's first op.
func AtStart(block *Block) Point { return Point{block, block.first} }

// AtEnd returns the point after a block's last op.
func AtEnd(block *Block) Point { return Point{Block: block} }

// AfterValue returns the first point at which v is defined.
func AfterValue(v *Value) Point {
	if v.op != nil {
		return After(v.op)
	}
	return AtStart(v.Block())
}

// A Site is a *Builder, or a struct that embeds a Builder, such as a rewriter. Generated constructors take one.
type Site interface {
	builder() *Builder
}

func (b *Builder) builder() *Builder { return b }

// BuilderOf returns a site's builder.
func BuilderOf(site Site) *Builder { return site.builder() }

// Point returns where the next op goes.
func (b *Builder) Point() Point { return b.point }

// SetPoint changes where the next op goes.
func (b *Builder) SetPoint(point Point) { b.point = point }

// At makes new ops go just before op, with its location.
func (b *Builder) At(op *Op) { b.point, b.Loc = Before(op), op.Loc() }

// Within runs build with another insertion point, then restores the point and the location.
func (b *Builder) Within(point Point, build func()) {
	savedPoint, savedLoc := b.point, b.Loc
	b.point = point
	build()
	b.point, b.Loc = savedPoint, savedLoc
}

// Insert puts an op at the insertion point.
func (b *Builder) Insert(op *Op) {
	if b.point.Block != nil {
		b.point.Block.Insert(op, b.point.Before)
		if b.OnInsert != nil {
			b.OnInsert(op)
		}
	}
}

// Create makes and inserts the op that s describes, with exactly its result types. It keeps no slice of s.
func (b *Builder) Create(s *State) *Op {
	b.expansion.count(s.Loc)
	op, room := b.allocate(s, len(s.Types))
	b.addResults(op, room, s.Types)
	b.Insert(op)
	return op
}

// CreateInferred is Create, but works out the result types, and fails if the operands and properties allow none.
func (b *Builder) CreateInferred(s *State) (*Op, error) {
	b.expansion.count(s.Loc)
	op, room := b.allocate(s, len(s.Kind.info().Results))
	types, err := b.inferTypes(op, s.Types[:0])
	if err != nil {
		op.Erase()
		return nil, err
	}
	b.addResults(op, room, types)
	b.Insert(op)
	return op, nil
}

func (b *Builder) inferTypes(op *Op, types []Type) ([]Type, error) {
	info := op.info
	if info.resultPlan == nil {
		if err := verifyInputs(op); err != nil {
			return nil, err
		}
		inferrer, _ := As[TypeInferrer](op)
		inferred, err := inferrer.InferTypes()
		if err != nil {
			return nil, InferenceFailure(op, err)
		}
		return inferred, nil
	}
	for group := range info.Results {
		types = appendPlannedTypes(types, op, Field(len(info.Operands)+group))
	}
	return types, nil
}

// appendPlannedTypes appends a field's types, following the result plan back to an operand or a property.
func appendPlannedTypes(types []Type, op *Op, f Field) []Type {
	for i := range op.info.resultPlan {
		step := &op.info.resultPlan[i]
		if step.To != f {
			continue
		}
		if step.Fixed != nil {
			return append(types, step.Fixed)
		}
		start := len(types)
		if types = appendPlannedTypes(types, op, step.From); op.info.ValueDef(f).Arity == Single {
			types = types[:start+1]
		}
		for j := start; step.Derive != nil && j < len(types); j++ {
			types[j] = step.Derive(types[j])
		}
		return types
	}
	return op.appendFieldTypes(types, f)
}

// allocate makes the op, and returns its operands with room for so many results.
func (b *Builder) allocate(s *State, results int) (op *Op, values []*Value) {
	info := s.Kind.info()
	op = &b.arena.ops.take(1)[0]
	op.info, op.origin, op.offset = info, s.Loc.origin, s.Loc.offset
	values = append(b.arena.pointers.take(len(s.Operands) + results)[:0], s.Operands...)
	op.setValues(values, b.arena.uses.take(len(s.Operands)))
	if len(info.Props) > 0 {
		op.props = arrayOf(b.propsOf(s, info))
	}
	if s.Attrs != nil {
		op.SetAttrs(s.Attrs)
	}
	if len(s.Regions)+len(s.Successors) > 0 {
		op.nested = b.newNested(op, s)
	}
	return op, values
}

func (b *Builder) propsOf(s *State, info *kindInfo) []Attr {
	props := info.initial
	set := func(i int, a Attr) {
		if a == nil || a == props[i] {
			return
		}
		if &props[0] == &info.initial[0] {
			props = append(b.arena.props.take(len(props))[:0], props...)
		}
		props[i] = a
	}
	for i, a := range s.Props {
		set(i, a)
	}
	if i := info.operands.segments; i >= 0 && len(s.OperandSizes) > 0 {
		set(i, DenseArray(I32, s.OperandSizes))
	}
	if i := info.results.segments; i >= 0 && len(s.ResultSizes) > 0 {
		set(i, DenseArray(I32, s.ResultSizes))
	}
	return props
}

func (b *Builder) newNested(op *Op, s *State) *nested {
	n := &b.arena.nested.take(1)[0]
	n.regions, n.edges = b.arena.regions.take(len(s.Regions)), b.arena.uses.take(len(s.Successors))
	n.successors = append(b.arena.blocks.take(len(s.Successors))[:0], s.Successors...)
	for i, region := range s.Regions {
		if region == nil {
			region = new(Region)
		}
		region.op, n.regions[i] = op, region
	}
	for i, successor := range n.successors {
		n.edges[i].owner, n.edges[i].index = op, int32(i)
		successor.preds.add(&n.edges[i])
	}
	return n
}

func (b *Builder) addResults(op *Op, values []*Value, types []Type) {
	results := b.arena.values.take(len(types))
	for i, t := range types {
		result := &results[i]
		result.typ, result.op, result.index = t, op, int32(i)
		values = append(values, result)
	}
	op.values, op.numValues = arrayOf(values), uint32(len(values))
}

type arena struct {
	ops      slab[Op]
	values   slab[Value]
	uses     slab[Use]
	pointers slab[*Value]
	props    slab[Attr]
	nested   slab[nested]
	regions  slab[*Region]
	blocks   slab[*Block]
}

// A slab hands out pieces of chunks that double in size, so that a builder that makes few ops wastes little.
type slab[T any] struct {
	chunk []T
	used  int
}

const maxChunk = 512

func (s *slab[T]) take(n int) []T {
	if s.used+n > len(s.chunk) {
		// Unlike make, Grow tells how far the allocator rounded the size up.
		chunk := slices.Grow([]T(nil), max(n, min(2*len(s.chunk), maxChunk), 2))
		s.chunk, s.used = chunk[:cap(chunk)], 0
	}
	s.used += n
	return s.chunk[s.used-n : s.used : s.used]
}
