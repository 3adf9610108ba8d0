package llvmir

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/strata-compiler/strata/dialects/llvm"
	"github.com/strata-compiler/strata/dialects/record"
	"github.com/strata-compiler/strata/ir"
)

func (w *Writer) parameterAttrs(attrs *ir.DictAttr) {
	for _, entry := range attrs.Entries() {
		known := llvm.ParameterAttrNamed(entry.Name)
		if known == nil {
			continue
		}
		if !known.Accepts(entry.Value) {
			w.Failf("'%s' cannot be %v", entry.Name, entry.Value)
		}
		switch value := entry.Value.(type) {
		case ir.Type:
			w.put(" ", known.Keyword, "(", value, ")")
		case *ir.IntegerAttr:
			if strings.HasPrefix(known.Keyword, "align") {
				w.checkAlignment(value.Int64())
			}
			if value.Int64() != 0 {
				w.put(" ", known.Keyword, "(", value.Int64(), ")")
			}
		case *record.Attr:
			w.valueRange(value)
		default:
			w.words(known.Keyword)
		}
	}
}

func (w *Writer) checkAlignment(n int64) {
	if n&(n-1) != 0 || uint64(n) > 1<<32 {
		w.Failf("an alignment must be a power of two, up to 2^32, but is %d", n)
	}
}

func (w *Writer) valueRange(bounds *record.Attr) {
	lower, upper := bounds.Field("lower").(*ir.IntegerAttr), bounds.Field("upper").(*ir.IntegerAttr)
	if lower != upper || lower.Value.IsZero() { // Equal bounds otherwise allow everything.
		w.put(" range(", lower.Type(), " ", lower.Value.String(), ", ", upper.Value.String(), ")")
	}
}

// functionAttrs returns the attributes for the properties of a function or a call.
func (w *Writer) functionAttrs(op *ir.Op) (attrs []string) {
	for i, value := range op.Props() {
		if value == nil {
			continue
		}
		switch name := op.Def().Props[i].Name; name {
		case "convergent", "no_inline", "always_inline", "inline_hint", "no_unwind", "will_return":
			attrs = append(attrs, strings.ReplaceAll(name, "_", ""))
		case "optimize_none":
			attrs = append(attrs, "optnone")
		case "arm_streaming":
			attrs = append(attrs, `"aarch64_pstate_sm_enabled"`)
		case "arm_locally_streaming":
			attrs = append(attrs, `"aarch64_pstate_sm_body"`)
		case "arm_streaming_compatible":
			attrs = append(attrs, `"aarch64_pstate_sm_compatible"`)
		case "arm_new_za", "arm_in_za", "arm_out_za", "arm_inout_za", "arm_preserves_za":
			attrs = append(attrs, Quote("aarch64"+name[len("arm"):]))
		case "frame_pointer", "target_cpu", "tune_cpu", "reciprocal_estimates", "prefer_vector_width", "target_features",
			"no_infs_fp_math", "no_nans_fp_math", "no_signed_zeros_fp_math", "denormal_fp_math", "denormal_fp_math_f32",
			"fp_contract", "instrument_function_entry", "instrument_function_exit":
			attrs = append(attrs, StringAttr(strings.ReplaceAll(name, "_", "-"), plainText(value)))
		case "uwtable_kind":
			if kind := plainText(value); kind != "none" {
				attrs = append(attrs, "uwtable("+kind+")")
			}
		case "vscale_range":
			bounds := value.(*record.Attr)
			attrs = append(attrs, fmt.Sprintf("vscale_range(%d,%d)", bounds.Int("minRange"), bounds.Int("maxRange")))
		case "memory_effects":
			attrs = append(attrs, memoryAttr(value.(*record.Attr)))
		case "passthrough":
			attrs = append(attrs, w.passedThrough(value.(*ir.ArrayAttr))...)
		}
	}
	return attrs
}

// plainText returns a string, a bool, an enum's keyword or a list of features, without quotes.
func plainText(a ir.Attr) string {
	switch a := a.(type) {
	case *ir.StringAttr:
		return a.Value
	case *ir.EnumAttr:
		return string(a.Enum.Append(nil, a.Value))
	case *record.Attr:
		return strings.Join(ir.DecodeArray(a.Field("features"), plainText), ",")
	}
	return ir.Text(a)
}

func memoryAttr(effects *record.Attr) string {
	text := "memory("
	for i, label := range [...]string{"", ", argmem: ", ", inaccessiblemem: ", ", errnomem: ", ", target_mem0: ", ", target_mem1: "} {
		text += label + llvm.ModRef(ir.DecodeInt(effects.Children()[i])).String()
	}
	return text + ")"
}

// passedThrough returns the attributes for a list of names and [name, value] pairs.
func (w *Writer) passedThrough(list *ir.ArrayAttr) (attrs []string) {
	for _, item := range list.Items() {
		var key, value string
		if name, ok := item.(*ir.StringAttr); ok {
			key = name.Value
		} else if pair, _ := item.(*ir.ArrayAttr); len(pair.Items()) == 2 && ir.IsArrayOf(pair, ir.StringProp.Accepts) {
			key, value = plainText(pair.Items()[0]), plainText(pair.Items()[1])
		} else {
			w.Failf("expected an attribute for LLVM to be a string, or an array of two strings")
		}
		switch listed := func(names string) bool { return ir.IsIdentifier(key) && strings.Contains(names, " "+key+" ") }; {
		case listed(flagAttrs) && value != "":
			w.Failf("LLVM attribute '%s' does not expect a value, found '%s'", key, value)
		case listed(flagAttrs):
			attrs = append(attrs, key)
		case listed(numberAttrs):
			attrs = append(attrs, w.numberAttr(key, value))
		default:
			attrs = append(attrs, StringAttr(key, value))
		}
	}
	return attrs
}

// numberAttr spells an attribute whose value is given in LLVM's packed form.
func (w *Writer) numberAttr(key, value string) string {
	n, err := strconv.ParseUint(value, 0, 64)
	if err != nil {
		w.Failf("LLVM attribute '%s' expects a value, which is a number", key)
	}
	switch high, low := n>>32, uint32(n); {
	case key == "memory":
		effects := make([]ir.Attr, len(llvm.MemoryEffects.Fields))
		for i, shift := range [...]int{6, 0, 2, 4, 8, 10} {
			effects[i] = ir.Integer(ir.I64, int64(n>>shift&3))
		}
		return memoryAttr(llvm.MemoryEffects.New(effects...))
	case key == "uwtable":
		return [...]string{"", "uwtable(sync)", "uwtable", "uwtable"}[n&3]
	case key == "allockind":
		var kinds []string
		for i, kind := range [...]string{"alloc", "realloc", "free", "uninitialized", "zeroed", "aligned"} {
			if n>>i&1 != 0 {
				kinds = append(kinds, kind)
			}
		}
		return `allockind("` + strings.Join(kinds, ",") + `")`
	case key == "alignstack":
		return fmt.Sprintf("%s(%d)", key, n)
	case key == "allocsize" && low == 1<<32-1:
		return fmt.Sprintf("%s(%d)", key, high)
	default:
		return fmt.Sprintf("%s(%d,%d)", key, high, low)
	}
}

// The attributes of functions that LLVM knows by a keyword, each between spaces.
const (
	numberAttrs = " alignstack allockind allocsize memory uwtable vscale_range "
	flagAttrs   = " alwaysinline builtin cold convergent coro_elide_safe coro_only_destroy_when_complete " +
		"disable_sanitizer_instrumentation fn_ret_thunk_extern hot hybrid_patchable inlinehint jumptable minsize " +
		"mustprogress naked nobuiltin nocallback nocf_check nocreateundeforpoison nodivergencesource noduplicate nofree " +
		"noimplicitfloat noinline nomerge nonlazybind noprofile norecurse noredzone noreturn nosanitize_bounds " +
		"nosanitize_coverage nosync nounwind null_pointer_is_valid optdebug optforfuzzing optnone optsize " +
		"presplitcoroutine returns_twice safestack sanitize_address sanitize_alloc_token sanitize_hwaddress " +
		"sanitize_memory sanitize_memtag sanitize_numerical_stability sanitize_realtime sanitize_realtime_blocking " +
		"sanitize_thread sanitize_type shadowcallstack skipprofile speculatable speculative_load_hardening ssp sspreq " +
		"sspstrong strictfp willreturn readnone readonly writeonly "
)
