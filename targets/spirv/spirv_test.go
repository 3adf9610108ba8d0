package spirv

import (
	"errors"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/strata-compiler/strata/dialects/spirv"
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/asm"
)

var config = asm.Config{Dialects: ir.Registry{spirv.Dialect{}}, NoImplicitModule: true}

func text(t *testing.T, op *ir.Op) string {
	var out strings.Builder
	if err := asm.Print(&out, op, asm.PrintOptions{}); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

// Each example is put in a function whose arguments are its operands.
func TestEveryOpThatMirrorsAnInstructionReadsBack(t *testing.T) {
	loose, tested := config, 0
	loose.AllowUndefined = true
	for _, kind := range (spirv.Dialect{}).Ops() {
		if planOf(kind).Instruction == nil || !mirrors(kind) || strings.HasSuffix(planOf(kind).Name, "ARM") ||
			slices.Contains([]*ir.OpKind{&spirv.UndefKind, &spirv.VariableKind, &spirv.UnreachableKind}, kind) {
			continue
		}
		op, err := asm.Parse(&ir.Source{Text: kind.Def().Example}, loose)
		if err != nil {
			t.Fatal(err)
		}
		var b ir.Builder
		module := spirv.NewModule(&b, spirv.AddressingModelPhysical64, spirv.MemoryModelOpenCL).SetVceTriple(spirv.VCE(spirv.Version16, nil, nil))
		signature := ir.Function(ir.TypesOf(op.Operands()), nil)
		if kind == &spirv.ReturnValueKind {
			signature = ir.Function(signature.Inputs(), signature.Inputs())
		}
		b.SetPoint(ir.AtEnd(module.Body().Entry()))
		body := spirv.NewFunc(&b, "f", signature, 0).Body().AddBlock(signature.Inputs()...)
		b.SetPoint(ir.AtEnd(body))
		if b.Clone(op, nil).SetOperands(body.Args()); !op.Has(ir.Terminator) {
			spirv.NewReturn(&b)
		}
		if kind == &spirv.GroupNonUniformBroadcastKind {
			b.At(body.First())
			body.First().SetOperand(1, spirv.NewConstantInt(&b, ir.I32, 1).Out())
		}
		data, err := Serialize(module)
		if err != nil {
			t.Fatal(err)
		}
		if back, err := Deserialize(string(data)); err != nil {
			t.Errorf("%s: %v", kind.Name(), err)
		} else if text(t, back.Op) != text(t, module.Op) {
			t.Errorf("%s\nreads back as\n%s", text(t, module.Op), text(t, back.Op))
		}
		tested++
	}
	if tested < 270 {
		t.Errorf("only %d ops mirror an instruction", tested)
	}
}

// The binaries in testdata are the shaders and modules of test/targets/spirv.
func seeds(t testing.TB) (binaries [][]byte) {
	paths, _ := filepath.Glob("testdata/*.spv")
	for _, path := range paths {
		data, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		if _, err := Deserialize(string(data)); err != nil {
			t.Fatalf("%s: %v", path, err)
		}
		binaries = append(binaries, data)
	}
	if len(binaries) == 0 {
		t.Fatal("testdata has no binaries")
	}
	return binaries
}

// checkBinary accepts an error inside the binary, or a module whose text can be read and serialized without a crash.
func checkBinary(t *testing.T, data []byte) {
	module, err := Deserialize(string(data))
	if fault := (*Error)(nil); errors.As(err, &fault) && fault.Offset <= len(data)/4 {
		return
	} else if err != nil {
		t.Fatalf("the error has no offset in the binary: %v", err)
	}
	printed := text(t, module.Op)
	if _, err := asm.Parse(&ir.Source{Text: printed}, config); err != nil {
		t.Fatalf("%v\n%s", err, printed)
	}
	if _, err := Serialize(module); err != nil && !errors.As(err, new(*ir.Diagnostic)) {
		t.Fatalf("the error has no location: %v", err)
	}
}

func TestDamagedBinariesGetAnOffset(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for _, data := range seeds(t) {
		for size := 0; size < len(data); size += 1 + random.IntN(32) {
			checkBinary(t, data[:size])
		}
		for range 300 {
			checkBinary(t, damaged(data, random))
		}
	}
}

// damaged changes a few words, mostly to others that could be ids or opcodes.
func damaged(data []byte, random *rand.Rand) []byte {
	data = slices.Clone(data)
	for range 1 + random.IntN(2) {
		word := data[4*random.IntN(len(data)/4):][:4]
		switch random.IntN(4) {
		case 0:
			word[random.IntN(4)] = byte(random.Uint32())
		case 1:
			word[0] += byte(random.IntN(9) - 4)
		default:
			word[0] = data[4*random.IntN(len(data)/4)]
		}
	}
	return data
}

func TestEitherByteOrderIsRead(t *testing.T) {
	data := seeds(t)[0]
	little, _ := Deserialize(string(data))
	for word := range slices.Chunk(data, 4) {
		slices.Reverse(word)
	}
	if big, err := Deserialize(string(data)); err != nil || text(t, big.Op) != text(t, little.Op) {
		t.Errorf("the big-endian form reads differently: %v", err)
	}
}

func TestABinaryMayStartAtAnyAddress(t *testing.T) {
	data := string(seeds(t)[0])
	want, _ := Deserialize(data)
	for skipped := range 4 {
		if got, err := Deserialize(("pad"[:skipped] + data)[skipped:]); err != nil || text(t, got.Op) != text(t, want.Op) {
			t.Errorf("after %d bytes it reads differently: %v", skipped, err)
		}
	}
}

func FuzzDeserialize(f *testing.F) {
	for _, data := range seeds(f) {
		f.Add(data)
	}
	f.Fuzz(checkBinary)
}

func TestFunctionsThatAreReadInParallelKeepTheirOrder(t *testing.T) {
	var b ir.Builder
	module := spirv.NewModule(&b, spirv.AddressingModelLogical, spirv.MemoryModelGLSL450).SetVceTriple(spirv.VCE(spirv.Version10, nil, nil))
	for f := range 8 {
		b.SetPoint(ir.AtEnd(module.Body().Entry()))
		body := spirv.NewFunc(&b, "f"+strconv.Itoa(f), ir.Function([]ir.Type{ir.I32}, []ir.Type{ir.I32}), 0).Body().AddBlock(ir.I32)
		b.SetPoint(ir.AtEnd(body))
		sum := body.Args()[0]
		for i := range wordsPerWorker / 16 {
			sum = spirv.NewIAdd(&b, sum, spirv.NewConstantInt(&b, ir.I32, int64(f+i%50)).Out()).Out()
		}
		spirv.NewReturnValue(&b, sum)
	}
	data, err := Serialize(module)
	if err != nil {
		t.Fatal(err)
	}
	if back, err := Deserialize(string(data)); err != nil || text(t, back.Op) != text(t, module.Op) {
		t.Errorf("the module reads back differently: %v", err)
	}
}
