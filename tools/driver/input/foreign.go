package input

import (
	"regexp"
	"strings"
)

const python = "Python, and Strata reads MLIR text; for a Triton kernel, give it the TTIR, " +
	`which is kernel.asm["ttir"] of the compiled kernel, or the .ttir file in Triton's cache`

// foreign says what a text that is not MLIR is instead, and what to do with it, or else returns "".
func foreign(name, text string) string {
	switch {
	case strings.HasSuffix(name, ".py"):
		return python
	case strings.HasPrefix(text, "\x03\x02\x23\x07") || strings.HasPrefix(text, "\x07\x23\x02\x03"):
		return "a SPIR-V binary, not MLIR text; read it with 'translate --deserialize-spirv'"
	case strings.HasPrefix(text, "\x93NUMPY"):
		return "a NumPy array, not MLIR text; give it to 'run' as --arg=FILE"
	case len(text) >= 4 && (text[0] == 0) != (text[1] == 0) && (text[0] == 0) == (text[2] == 0) && (text[1] == 0) == (text[3] == 0):
		return "UTF-16 with no byte order mark; save it as UTF-8"
	case IsLLVM(text) && !strings.ContainsAny(strings.TrimSpace(text)[:1], "%@$/"): // Faulty MLIR may start so too.
		return "LLVM IR, not MLIR text; check it with 'llc-verify', or convert it with 'mlir-translate --import-llvm'"
	}
	return ""
}

// IsLLVM tells LLVM's bitcode and text from MLIR, by how they start.
func IsLLVM(text string) bool {
	const opening = `^\s*([;@$%]|/\*|(source_filename|target|define|declare|attributes|module\s+asm)\s|![\w.]+\s*=\s*(distinct\s|!\{|!DI))`
	const mlirResult = `^\s*%\S+\s*(,|=\s*(["\w]+\.))`
	return strings.HasPrefix(text, "BC\xc0\xde") || strings.HasPrefix(text, "\xde\xc0\x17\x0b") ||
		regexp.MustCompile(opening).MatchString(text) && !regexp.MustCompile(mlirResult).MatchString(text)
}
