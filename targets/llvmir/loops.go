package llvmir

import (
	"strconv"
	"strings"

	"github.com/strata-compiler/strata/dialects/record"
	"github.com/strata-compiler/strata/ir"
)

// A loopStyle says how a field of a loop annotation becomes an option.
type loopStyle uint8

const (
	loopValue   loopStyle = iota // The name, and a bool, a number or the annotation of a follow-up loop.
	loopMarker                   // The name alone, if the field is true.
	loopNegated                  // The name, and the opposite of the field.
	loopSwitch                   // The name, completed by "disable" or "enable".
	loopCounted                  // The name, and a bool as a number.
)

// loopOptionTable is in LLVM's order. A field is "group.field", or one of the annotation itself.
var loopOptionTable = [...]struct {
	field, name string
	style       loopStyle
}{
	{"disableNonforced", "loop.disable_nonforced", loopMarker},
	{"mustProgress", "loop.mustprogress", loopMarker},
	{"isVectorized", "loop.isvectorized", loopCounted},
	{"vectorize.disable", "loop.vectorize.enable", loopNegated},
	{"vectorize.predicateEnable", "loop.vectorize.predicate.enable", loopValue},
	{"vectorize.scalableEnable", "loop.vectorize.scalable.enable", loopValue},
	{"vectorize.width", "loop.vectorize.width", loopValue},
	{"vectorize.followupVectorized", "loop.vectorize.followup_vectorized", loopValue},
	{"vectorize.followupEpilogue", "loop.vectorize.followup_epilogue", loopValue},
	{"vectorize.followupAll", "loop.vectorize.followup_all", loopValue},
	{"interleave.count", "loop.interleave.count", loopValue},
	{"unroll.disable", "loop.unroll.", loopSwitch},
	{"unroll.count", "loop.unroll.count", loopValue},
	{"unroll.runtimeDisable", "loop.unroll.runtime.disable", loopValue},
	{"unroll.full", "loop.unroll.full", loopMarker},
	{"unroll.followupUnrolled", "loop.unroll.followup_unrolled", loopValue},
	{"unroll.followupRemainder", "loop.unroll.followup_remainder", loopValue},
	{"unroll.followupAll", "loop.unroll.followup_all", loopValue},
	{"unrollAndJam.disable", "loop.unroll_and_jam.", loopSwitch},
	{"unrollAndJam.count", "loop.unroll_and_jam.count", loopValue},
	{"unrollAndJam.followupOuter", "loop.unroll_and_jam.followup_outer", loopValue},
	{"unrollAndJam.followupInner", "loop.unroll_and_jam.followup_inner", loopValue},
	{"unrollAndJam.followupRemainderOuter", "loop.unroll_and_jam.followup_remainder_outer", loopValue},
	{"unrollAndJam.followupRemainderInner", "loop.unroll_and_jam.followup_remainder_inner", loopValue},
	{"unrollAndJam.followupAll", "loop.unroll_and_jam.followup_all", loopValue},
	{"licm.disable", "licm.disable", loopMarker},
	{"licm.versioningDisable", "loop.licm_versioning.disable", loopMarker},
	{"distribute.disable", "loop.distribute.enable", loopNegated},
	{"distribute.followupCoincident", "loop.distribute.followup_coincident", loopValue},
	{"distribute.followupSequential", "loop.distribute.followup_sequential", loopValue},
	{"distribute.followupFallback", "loop.distribute.followup_fallback", loopValue},
	{"distribute.followupAll", "loop.distribute.followup_all", loopValue},
	{"pipeline.disable", "loop.pipeline.disable", loopValue},
	{"pipeline.initiationinterval", "loop.pipeline.initiationinterval", loopValue},
	{"peeled.count", "loop.peeled.count", loopValue},
	{"unswitch.partialDisable", "loop.unswitch.partial.disable", loopMarker},
}

func (l *linker) loopOptions(annotation *record.Attr) (items []string) {
	for _, field := range [...]string{"startLoc", "endLoc"} {
		if location, ok := annotation.Field(field).(ir.Location); ok {
			if p := locate(location, nil, nil); p != nil {
				items = append(items, l.captured(func() { l.writePlace(p, func(scope ir.Attr) { l.write(l.node(scope)) }) }))
			}
		}
	}
	for _, option := range loopOptionTable {
		value := annotation.Field(option.field)
		if group, field, nested := strings.Cut(option.field, "."); nested {
			value = annotation.Record(group).Field(field)
		}
		name, set := "llvm."+option.name, ir.IsOne(value)
		switch number, isNumber := value.(*ir.IntegerAttr); {
		case value == nil || option.style == loopMarker && !set:
		case option.style == loopMarker:
			items = append(items, tuple(quoted(name)))
		case option.style == loopSwitch && set:
			items = append(items, tuple(quoted(name+"disable")))
		case option.style == loopSwitch:
			items = append(items, tuple(quoted(name+"enable")))
		case !isNumber:
			items = append(items, tuple(quoted(name), l.node(value)))
		case ir.BoolProp.Accepts(value) && option.style != loopCounted:
			items = append(items, tuple(quoted(name), "i1 "+strconv.FormatBool(set != (option.style == loopNegated))))
		default:
			items = append(items, tuple(quoted(name), i32(int64(number.Value.Uint64()))))
		}
	}
	if groups := annotation.List("parallelAccesses"); len(groups) > 0 {
		items = append(items, tuple(append([]string{quoted("llvm.loop.parallel_accesses")}, l.each(groups)...)...))
	}
	return items
}
