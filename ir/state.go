package ir

import "slices"

// A State describes an op that is about to be made. Generated constructors and parsers fill one in.
type State struct {
	Kind     *OpKind
	Loc      Loc
	Operands []*Value
	Types    []Type
	// OperandSizes and ResultSizes, if not empty, give the size of each declared group and set the segment properties.
	OperandSizes, ResultSizes []int64
	Props                     []Attr // Parallel to the declaration's Props.
	Attrs                     *DictAttr
	Regions                   []*Region // Regions that are in no op, which the new op adopts; nil for an empty one.
	Successors                []*Block

	builder *Builder
}

// Reset empties the state for another op, keeping its storage.
func (s *State) Reset(kind *OpKind, loc Loc) {
	s.Kind, s.Loc, s.Attrs = kind, loc, nil
	s.Operands, s.Types, s.Regions, s.Successors = s.Operands[:0], s.Types[:0], s.Regions[:0], s.Successors[:0]
	s.OperandSizes, s.ResultSizes = s.OperandSizes[:0], s.ResultSizes[:0]
	props := len(kind.info().Props)
	s.Props = slices.Grow(s.Props[:0], props)[:props]
	clear(s.Props)
}

// Begin starts an op in the site's own State, which the next Begin reuses. End with Finish or FinishInferred.
func Begin(site Site, kind *OpKind) *State {
	b := site.builder()
	b.state.Reset(kind, b.Loc)
	b.state.builder = b
	return &b.state
}

// BeginLike starts a copy of op with no results and empty regions, at the site's location, so that a caller can change
// its operands, properties or types before Finish.
func BeginLike(site Site, op *Op) *State {
	s := Begin(site, op.Kind())
	s.Operands, s.Successors = append(s.Operands, op.Operands()...), append(s.Successors, op.Successors()...)
	s.Attrs = op.attrs
	copy(s.Props, op.Props())
	return s.EmptyRegions(len(op.Regions()))
}

// Group adds the next declared group of operands.
func (s *State) Group(values ...*Value) *State {
	s.Operands, s.OperandSizes = append(s.Operands, values...), append(s.OperandSizes, int64(len(values)))
	return s
}

// Returns adds the next declared group of results.
func (s *State) Returns(types ...Type) *State {
	s.Types, s.ResultSizes = append(s.Types, types...), append(s.ResultSizes, int64(len(types)))
	return s
}

// Prop sets the declaration's property i.
func (s *State) Prop(i int, a Attr) *State {
	s.Props[i] = a
	return s
}

// SetAttr sets the property or discardable attribute of that name.
func (s *State) SetAttr(name string, a Attr) *State {
	if i := s.Kind.Def().PropIndex(name); i >= 0 {
		return s.Prop(i, a)
	}
	s.Attrs = s.Attrs.With(name, a)
	return s
}

// Attr returns the property or discardable attribute of that name, or nil.
func (s *State) Attr(name string) Attr {
	if i := s.Kind.Def().PropIndex(name); i >= 0 {
		return s.Props[i]
	}
	return s.Attrs.Get(name)
}

// EmptyRegions adds n regions with no blocks.
func (s *State) EmptyRegions(n int) *State {
	for range n {
		s.Regions = append(s.Regions, nil)
	}
	return s
}

// Targets adds successors.
func (s *State) Targets(blocks ...*Block) *State {
	s.Successors = append(s.Successors, blocks...)
	return s
}

// Finish makes and inserts the op that Begin started.
func (s *State) Finish() *Op { return s.builder.Create(s) }

// FinishInferred is Finish, but works out the result types. Operands that allow none are a bug in the caller.
func (s *State) FinishInferred() *Op {
	op, err := s.builder.CreateInferred(s)
	if err != nil {
		panic(err)
	}
	return op
}
