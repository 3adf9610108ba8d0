package apfloat

import "testing"

func TestText(t *testing.T) {
	for _, c := range []struct {
		format        *Format
		literal, want string
	}{
		{&F32, "1.0", "1.000000e+00"},
		{&F32, "-0.0", "-0.000000e+00"},
		{&F32, "0.7", "0.699999988"},
		{&F32, "123456789.0", "0x4CEB79A3"},
		{&F64, "1.0e-320", "9.999880e-321"},
		{&F64, "1234567890000.0", "1.23456789E+12"},
		{&F64, "0.001234567891", "0.0012345678909999999"},
		{&F64, "0.0001234567891", "1.234567891E-4"},
		{&F64, "12345678.5", "12345678.5"},
		{&F64, "1.0e400", "0x7FF0000000000000"},
		{&TF32, "0.1", "9.997550e-02"},
		{&F80, "0.5", "5.000000e-01"},
		{&F80, "1.0e400", "0x7FFF8000000000000000"},
		{&F128, "0.1", "0.100000000000000005551115123125782702"},
		{&F8E4M3FN, "464.0", "4.480000e+02"},
		{&F8E4M3FN, "465.0", "0x7F"},
		{&F8E4M3FNUZ, "-0.0", "0.000000e+00"},
		{&F8E4M3FNUZ, "1.0e10", "0x80"},
		{&F8E8M0FNU, "-0.0", "5.877470e-39"},
		{&F4E2M1FN, "1.0e10", "6.000000e+00"},
		{&F6E3M2FN, "-1.0e400", "-2.800000e+01"}, // MLIR loses the magnitude of an infinity here.
	} {
		if x, err := Parse(c.format, c.literal); err != nil || x.String() != c.want {
			t.Errorf("%s : %s prints as %v, %v; want %s", c.literal, c.format.name, x, err, c.want)
		}
	}
	if x, err := Parse(&F8E8M0FNU, "-2.0"); err == nil {
		t.Errorf("an unsigned format holds %v", x)
	}
}

func TestDecimalTextKeepsTheValue(t *testing.T) {
	for _, f := range Formats {
		for _, x := range samples(f, 5000) {
			if text, hex := x.Append(nil); !hex {
				if back, err := Parse(f, string(text)); err != nil || back != x {
					t.Fatalf("%s: %s reads back as %v, %v", f.name, text, back, err)
				}
			}
		}
	}
}

func TestTextDoesNotAllocate(t *testing.T) {
	buf := make([]byte, 0, 64)
	for _, f := range []*Format{&F16, &BF16, &F32, &F64} {
		if n := testing.AllocsPerRun(10, func() { x, _ := Parse(f, "1.2345678e-20"); x.Append(buf) }); n != 0 {
			t.Errorf("%s: %v allocations", f.name, n)
		}
	}
}

func BenchmarkAppend(b *testing.B) {
	for _, f := range []*Format{&F16, &F32, &F64} {
		b.Run(f.name, func(b *testing.B) {
			values, buf := samples(f, 1024), make([]byte, 0, 64)
			for i := 0; b.Loop(); i++ {
				values[i%1024].Append(buf)
			}
		})
	}
}
