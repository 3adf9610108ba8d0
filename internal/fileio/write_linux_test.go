package fileio

import (
	"errors"
	"io"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"syscall"
	"testing"
)

func wantMode(t *testing.T, path string, want fs.FileMode) {
	t.Helper()
	info, err := os.Lstat(path)
	must(t, err)
	if info.Mode() != want {
		t.Errorf("%s has mode %v, want %v", path, info.Mode(), want)
	}
}

func TestWriteModes(t *testing.T) {
	defer syscall.Umask(syscall.Umask(0o027))
	path := filepath.Join(t.TempDir(), "out")
	must(t, Write(path, text("new")))
	wantMode(t, path, 0o640)

	must(t, os.Chmod(path, 0o775))
	must(t, Write(path, text("newer")))
	wantMode(t, path, 0o775)
}

func TestWriteFollowsLinks(t *testing.T) {
	t.Chdir(t.TempDir())
	must(t, os.MkdirAll("a/b", 0o700))
	must(t, os.Symlink("a/b", "short"))
	must(t, os.Symlink("../target", "a/b/link"))
	for _, content := range []string{"dangling", "existing"} {
		must(t, Write("short/link", text(content)))
		wantContent(t, "a/target", content)
		wantMode(t, "a/b/link", fs.ModeSymlink|0o777)
	}

	must(t, os.Symlink("loop", "loop"))
	if err := Write("loop", text("x")); !errors.Is(err, syscall.ELOOP) {
		t.Errorf("got %v for a loop of links", err)
	}
}

func TestWriteToFIFO(t *testing.T) {
	path := filepath.Join(t.TempDir(), "fifo")
	must(t, syscall.Mkfifo(path, 0o600))
	done := make(chan error)
	go func() { done <- Write(path, text("through")) }()
	wantContent(t, path, "through")
	must(t, <-done)
	wantMode(t, path, fs.ModeNamedPipe|0o600)
}

func TestWriteToRedirectedStdoutAppends(t *testing.T) {
	path := fileWith(t, "log, ")
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_APPEND, 0)
	must(t, err)
	redirect(t, &os.Stdout, file)
	must(t, Write(path, text("by name, ")))
	must(t, Write("-", text("by dash")))
	wantContent(t, path, "log, by name, by dash")
}

// A limit on file size fails a write part-way, as a full disk does.
func TestWriteWithoutSpace(t *testing.T) {
	path := fileWith(t, "old")
	var limit syscall.Rlimit
	must(t, syscall.Getrlimit(syscall.RLIMIT_FSIZE, &limit))
	must(t, syscall.Setrlimit(syscall.RLIMIT_FSIZE, &syscall.Rlimit{Cur: 4, Max: limit.Max}))
	err := Write(path, text("more than four bytes"))
	must(t, syscall.Setrlimit(syscall.RLIMIT_FSIZE, &limit))
	if !errors.Is(err, syscall.EFBIG) {
		t.Errorf("got %v", err)
	}
	wantContent(t, path, "old")
}

// Go treats the real standard output specially, so this takes a child process.
func TestWriteToClosedPipe(t *testing.T) {
	const childVariable, sawEPIPE = "FILEIO_TEST_CHILD", 7
	if os.Getenv(childVariable) != "" {
		if errors.Is(Write("-", text("x")), syscall.EPIPE) {
			os.Exit(sawEPIPE)
		}
		return
	}
	reader, writer, err := os.Pipe()
	must(t, err)
	must(t, reader.Close())
	child := exec.Command(os.Args[0], "-test.run=^TestWriteToClosedPipe$")
	child.Env = []string{childVariable + "=1"}
	child.Stdout, child.Stderr = writer, io.Discard
	if err := child.Run(); child.ProcessState.ExitCode() != sawEPIPE {
		t.Errorf("the child ended with %v", err)
	}
	must(t, writer.Close())
}
