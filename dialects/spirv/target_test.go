package spirv

import (
	"testing"

	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/asm"
)

func TestTargetsSayWhatTheyLack(t *testing.T) {
	const (
		add64  = "%r = spirv.IAdd %a, %a : i64"
		ballot = "%r = spirv.GroupNonUniformBallot <Subgroup> %c : vector<4xi32>"
		bytes  = "%r = spirv.Undef : !spirv.ptr<!spirv.struct<s, (i8, !spirv.ptr<!spirv.struct<s>, StorageBuffer>)>, StorageBuffer>"
	)
	for _, c := range []struct{ vce, op, lack string }{
		{"v1.0, [Shader], []", add64, "one of the capabilities [Int64]"},
		{"v1.0, [Int64Atomics], []", add64, ""},
		{"v1.0, [GroupNonUniformBallot], []", ballot, "at least version v1.3"},
		{"v1.3, [GroupNonUniformBallot], []", ballot, ""},
		{"v1.3, [Shader, StorageBuffer8BitAccess], []", bytes, "one of the extensions [SPV_KHR_8bit_storage]"},
		{"v1.5, [Shader, StorageBuffer8BitAccess], []", bytes, ""},
		{"v1.0, [Shader], []", "%r = spirv.CL.exp %x : f32", "one of the capabilities [Kernel]"},
		{"v1.0, [Kernel], []", "spirv.MemoryBarrier <Device>, <Acquire|UniformMemory>", "one of the capabilities [Shader]"},
		{"v1.3, [Shader], []", "%r = spirv.Select %c, %a, %a : i1, vector<2xf32>", "at least version v1.4"},
		{"v1.6, [DotProduct, Int8], []", "%r = spirv.SDot %a, %a : vector<4xi8> -> i32", "one of the capabilities [DotProductInput4x8Bit]"},
		{"v1.4, [Kernel], []", "%r = spirv.AtomicCompareExchangeWeak <Device> <None> <None> %p, %a, %a : !spirv.ptr<i32, Workgroup>", "at most version v1.3"},
	} {
		config := asm.Config{Dialects: ir.Registry{Dialect{}}, AllowUndefined: true, NoImplicitModule: true}
		vce, err := asm.ParseAttr("#spirv.vce<"+c.vce+">", config)
		if err != nil {
			t.Fatal(err)
		}
		op, err := asm.Parse(&ir.Source{Text: c.op}, config)
		if err != nil {
			t.Fatal(err)
		}
		var needs Needs
		needs.AddOpAndTypes(op)
		if lack := NewTarget(TargetEnv(vce.(*VCEAttr), DefaultResourceLimits())).Lack(&needs); lack != c.lack {
			t.Errorf("for %s, <%s> lacks %q; want %q", c.op, c.vce, lack, c.lack)
		}
	}
}

func TestEveryDecorationHasItsOwnAttribute(t *testing.T) {
	for _, c := range DecorationEnum.Cases {
		if d, ok := DecorationNamed(Decoration(c.Value).AttrName()); !ok || d != Decoration(c.Value) {
			t.Errorf("%s reads back as %v", c.Keyword, d)
		}
	}
	if name := DecorationFPFastMathMode.AttrName(); name != "fp_fast_math_mode" {
		t.Errorf("FPFastMathMode is named %s", name)
	}
}
