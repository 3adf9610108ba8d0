package llvmir

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/strata-compiler/strata/dialects/llvm"
	"github.com/strata-compiler/strata/dialects/record"
	"github.com/strata-compiler/strata/ir"
)

// A Header is what an extension may add to a function's first line.
type Header struct {
	CConv llvm.CConv
	// Attrs are the function's attributes, and Params those of each parameter, as text: see [StringAttr].
	Attrs  []string
	Params [][]string
}

// StringAttr returns the text of an attribute that LLVM knows only as strings. The value may be empty.
func StringAttr(key, value string) string {
	if value == "" {
		return Quote(key)
	}
	return Quote(key) + "=" + Quote(value)
}

func (w *Writer) header(op llvm.FuncOp) {
	t, declares := op.FunctionType(), op.Body().IsEmpty()
	h := Header{CConv: op.CConv(), Attrs: w.functionAttrs(op.Op), Params: make([][]string, len(t.Params()))}
	for _, extension := range w.extensions {
		if amender, ok := extension.(HeaderAmender); ok {
			amender.AmendHeader(w, op, &h)
		}
	}
	if declares {
		w.write("\ndeclare")
		w.functionMetadata(op)
	} else {
		w.write("\ndefine")
	}
	w.linkage(op.Op, false)
	w.convention(h.CConv)
	w.parameterAttrs(ir.AttrsAt(op.Op, ir.ResAttrsAttr, 0))
	w.put(" ", t.Result())
	w.name(" @", op.SymName())
	w.write("(")
	for i, param := range t.Params() {
		w.writeIf(i > 0, ", ")
		w.typ(param)
		w.parameterAttrs(ir.AttrsAt(op.Op, ir.ArgAttrsAttr, i))
		if w.words(h.Params[i]...); !declares {
			w.write(" ")
			w.bare(w.Value(op.Body().Args()[i]))
		}
	}
	w.closeParams(t)
	w.words(op.UnnamedAddr().String())
	w.words(h.Attrs...)
	w.placement(op.Op, " ")
	if op.HasGarbageCollector() {
		w.words("gc", Quote(op.GarbageCollector()))
	}
	if !declares && op.HasPersonality() {
		w.put(" personality ", w.Address(op.Personality()))
	}
	if !declares {
		w.functionMetadata(op)
	}
}

// words writes each that is not empty, after a space.
func (w *Writer) words(words ...string) {
	for _, word := range words {
		if word != "" {
			w.buf = append(append(w.buf, ' '), word...)
		}
	}
}

func (w *Writer) convention(cc llvm.CConv) {
	switch cc {
	case llvm.CConvC:
	case llvm.CConvFastcc, llvm.CConvColdcc, llvm.CConvTailcc:
		w.words(cc.String())
	case llvm.CConvPtxKernelcc:
		w.write(" ptx_kernel")
	default:
		w.put(" cc ", int64(cc))
	}
}

func (w *Writer) functionMetadata(op llvm.FuncOp) {
	if w.scope != nil {
		w.write(" !dbg ")
		w.link(w.scope, (*linker).node)
	}
	if op.HasFunctionEntryCount() && !op.Body().IsEmpty() {
		w.put(` !prof !{!"function_entry_count", i64 `, op.FunctionEntryCount(), "}")
	}
	if hint := op.VecTypeHint(); hint != nil {
		w.put(" !vec_type_hint !{", Undef(hint.Field("hint").(ir.Type)), ", i32 ", hint.Int("is_signed")&1, "}")
	}
	sizes := func(kind string, numbers ...int64) {
		w.put(" !", kind, " !{")
		for i, n := range numbers {
			w.writeIf(i > 0, ", ")
			w.put("i32 ", n)
		}
		w.write("}")
	}
	if op.HasWorkGroupSizeHint() {
		sizes("work_group_size_hint", op.WorkGroupSizeHint()...)
	}
	if op.HasReqdWorkGroupSize() {
		sizes("reqd_work_group_size", op.ReqdWorkGroupSize()...)
	}
	if op.HasIntelReqdSubGroupSize() {
		sizes("intel_reqd_sub_group_size", op.IntelReqdSubGroupSize())
	}
}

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
