package ir

// MaxExpansion bounds the ops that a pass builds for one op of the text, and the lanes or elements that it lists one by
// one, so that a large number in a short text cannot exhaust memory.
const MaxExpansion = 1 << 20

// TooLarge is the panic with which a rewrite stops at [MaxExpansion]. A pass manager makes it the pass's error.
type TooLarge struct{ *Diagnostic }

// Expansion returns a count of things that site is about to list one by one. It panics with [TooLarge] if that is
// beyond the limit or has overflowed, or if such lists add up to too much.
func Expansion(site Site, count int64) int {
	const itemsPerOp = 16 // By the room that they take.
	b := site.builder()
	if count < 0 || count > MaxExpansion {
		panic(tooLarge(b.Loc))
	}
	if b.expansion.count(b.Loc); b.expansion.loc == b.Loc {
		b.expansion.lead += int(count) / itemsPerOp
	}
	return int(count)
}

func tooLarge(loc Loc) TooLarge {
	return TooLarge{Errorf(loc, "this op would expand past the limit of %d ops or elements", MaxExpansion).
		Notef(Loc{}, "work on smaller pieces, in a loop")}
}

// An expansion finds the place in the text for which a builder makes most of its ops, by majority vote.
type expansion struct {
	loc  Loc
	lead int
}

func (e *expansion) count(loc Loc) {
	switch {
	case loc == e.loc:
		// Ops that were not read from a text may all have one location.
		if e.lead++; e.lead > MaxExpansion && loc.origin != nil && loc.origin.Source != nil {
			panic(tooLarge(loc))
		}
	case e.lead > 1:
		e.lead--
	default:
		e.loc, e.lead = loc, 1
	}
}

// StartJob readies a builder that is used again for the IR at loc. It counts towards [MaxExpansion] afresh.
// It shares no slab between two texts, which would chain them, and keep every one alive for as long as the builder.
func (b *Builder) StartJob(loc Loc) {
	if source, _ := loc.Source(); source != nil && source != b.source {
		b.arena, b.source = arena{}, source
	}
	b.expansion = expansion{}
}
