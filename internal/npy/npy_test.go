package npy

import (
	"bytes"
	"encoding/binary"
	"io"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"
)

func load(tb testing.TB, name string) []byte {
	tb.Helper()
	file, err := os.ReadFile(filepath.Join("testdata", name))
	if err != nil {
		tb.Fatal(err)
	}
	return file
}

func encode(t *testing.T, a Array) []byte {
	t.Helper()
	var file bytes.Buffer
	if err := Write(&file, a); err != nil {
		t.Fatal(err)
	}
	return file.Bytes()
}

func withHeader(dict, data string) []byte {
	return append(binary.LittleEndian.AppendUint16([]byte(magic+"\x01\x00"), uint16(len(dict))), dict+data...)
}

func withShape(shape string) []byte {
	return withHeader("{'descr': '<f4', 'fortran_order': False, 'shape': "+shape+"}", "")
}

func TestRoundTripMatchesNumPy(t *testing.T) {
	for _, name := range []string{"bool", "int8", "int64", "uint16", "float16", "float32", "float64", "void16"} {
		a, err := ReadFile("testdata/" + name + ".npy")
		if err != nil || a.DType.String() != name || !slices.Equal(a.Shape, []int64{2, 3, 4}) {
			t.Fatalf("%s: got %v (%v)", name, a, err)
		}
		if got := encode(t, a); !bytes.Equal(got, load(t, name+".npy")) {
			t.Errorf("%s: wrote %q", name, got)
		}
	}
}

func TestShapesMatchNumPy(t *testing.T) {
	for name, want := range map[string]Array{
		"scalar.npy": {DType{Int, 1}, nil, []byte{7}},
		"vector.npy": {DType{Uint, 1}, []int64{3}, []byte{0, 1, 2}},
		"empty.npy":  {DType{Float, 4}, []int64{3, 0}, []byte{}},
	} {
		if got, err := Decode(load(t, name)); err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("%s: got %v (%v), want %v", name, got, err, want)
		}
		if got := encode(t, want); !bytes.Equal(got, load(t, name)) {
			t.Errorf("%s: wrote %q", name, got)
		}
	}
}

func TestLayoutsAreNormalised(t *testing.T) {
	for _, name := range []string{"big_endian", "fortran", "big_endian_fortran", "version2", "version3"} {
		a, err := Decode(load(t, name+".npy"))
		if err != nil || !bytes.Equal(encode(t, a), load(t, "float32.npy")) {
			t.Errorf("%s: got %v (%v)", name, a, err)
		}
	}
}

func TestOtherWritersHeaders(t *testing.T) {
	for dict, want := range map[string]Array{
		`{"shape":(1L,),"fortran_order":True,"descr":"<V2"}`:      {DType{Void, 2}, []int64{1}, []byte("ab")},
		`{'descr': '<f1', 'fortran_order': False, 'shape': (2,)}`: {DType{Void, 1}, []int64{2}, []byte("ab")},
	} {
		if got, err := Decode(withHeader(dict, "ab")); err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("%s: got %v (%v), want %v", dict, got, err, want)
		}
	}
}

func TestPlainDataIsNotCopied(t *testing.T) {
	file := load(t, "vector.npy")
	if a, err := Decode(file); err != nil || &a.Data[2] != &file[len(file)-1] {
		t.Errorf("the data is a copy (%v)", err)
	}
}

func TestDecodeErrors(t *testing.T) {
	for want, file := range map[string][]byte{
		"not a NumPy":                          []byte("1, 2, 3"),
		".npz archive":                         load(t, "archive.npz"),
		"Python objects":                       load(t, "object.npy"),
		"structured arrays":                    load(t, "structured.npy"),
		`unsupported dtype "<c8"`:              load(t, "complex.npy"),
		"version 4.0":                          []byte(magic + "\x04\x00\x00\x00\x00\x00"),
		"truncated inside its header":          []byte(magic + "\x02\x00\xff\xff\xff\xff"),
		"4000000000000 bytes, but there are 0": withShape("(1000000, 1000000)"),
		"too large":                            withShape("(0, 4294967296, 4294967296)"),
		`2^63-1 at "-1,)}"`:                    withShape("(-1,)"),
		`2^63-1 at "9999`:                      withShape("(99999999999999999999,)"),
		"more than 64 dimensions":              withShape("(" + strings.Repeat("1,", 65) + ")"),
		`unknown key "x"`:                      withShape("(), 'x': 1"),
		"expected its end":                     withShape("()}"),
		"it needs":                             withHeader("{}", ""),
	} {
		if _, err := Decode(file); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestEveryTruncationIsRefused(t *testing.T) {
	file := load(t, "float32.npy")
	for n := len(magic); n < len(file); n++ {
		if _, err := Decode(file[:n]); err == nil || !strings.Contains(err.Error(), "truncated") {
			t.Errorf("%d bytes: got %v", n, err)
		}
	}
}

func TestWriteErrors(t *testing.T) {
	for want, a := range map[string]Array{
		"unsupported dtype":              {DType{Float, 3}, nil, make([]byte, 3)},
		"negative dimension":             {DType{Int, 1}, []int64{-1}, nil},
		"takes 8 bytes, but there are 9": {DType{Int, 4}, []int64{2}, make([]byte, 9)},
	} {
		if err := Write(io.Discard, a); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func FuzzDecode(f *testing.F) {
	for _, name := range []string{"scalar", "empty", "void16", "big_endian_fortran", "version3", "structured"} {
		f.Add(load(f, name+".npy"))
	}
	f.Fuzz(func(t *testing.T, file []byte) {
		original := slices.Clone(file)
		a, err := Decode(file)
		if !bytes.Equal(file, original) {
			t.Fatal("Decode changed its input")
		}
		if err != nil {
			return
		}
		if again, err := Decode(encode(t, a)); err != nil || !reflect.DeepEqual(again, a) {
			t.Errorf("%v came back as %v (%v)", a, again, err)
		}
	})
}
