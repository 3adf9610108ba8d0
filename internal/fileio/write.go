package fileio

import (
	"bufio"
	"errors"
	"io"
	"io/fs"
	"math/rand/v2"
	"os"
	"os/signal"
	"path/filepath"
	"strconv"
	"syscall"
)

const (
	bufferSize = 64 << 10
	maxLinks   = 255
)

// Write sends to path what write produces. The writer is buffered, and a failure to write is
// reported even if write overlooks it.
//
// A regular file is replaced in one step and keeps its mode; after an error it is as it was.
// Symbolic links are followed. Anything else, such as a pipe or a device, is written directly.
func Write(path string, write func(io.Writer) error) error {
	if path == "-" {
		return writeStream(os.Stdout, write)
	}

	// Opening without truncating tells what path is, and that the user may write to it.
	file, err := os.OpenFile(path, os.O_WRONLY, 0)
	if errors.Is(err, fs.ErrNotExist) {
		return replace(path, nil, write)
	}
	if err != nil {
		return err
	}
	info, err := file.Stat()
	if err == nil && !info.Mode().IsRegular() {
		return writeAndClose(file, write)
	}
	if err := errors.Join(err, file.Close()); err != nil {
		return err
	}

	// With `-o /dev/stdout >>log`, replacing log would lose what it holds and what follows.
	for _, stream := range []*os.File{os.Stdout, os.Stderr} {
		if streamInfo, err := stream.Stat(); err == nil && os.SameFile(info, streamInfo) {
			return writeStream(stream, write)
		}
	}
	return replace(path, info, write)
}

func writeStream(stream *os.File, write func(io.Writer) error) error {
	// Otherwise Go ends the process, without a word, when a standard stream is a closed pipe.
	signal.Ignore(syscall.SIGPIPE)
	return writeBuffered(stream, write)
}

func writeBuffered(file *os.File, write func(io.Writer) error) error {
	buffered := bufio.NewWriterSize(file, bufferSize)
	if err := write(buffered); err != nil {
		return err
	}
	return buffered.Flush()
}

func writeAndClose(file *os.File, write func(io.Writer) error) (err error) {
	defer func() {
		if closeErr := file.Close(); err == nil {
			err = closeErr
		}
	}()
	return writeBuffered(file, write)
}

// replace renames a finished temporary file onto the file that path leads to. old is nil if there is none yet.
func replace(path string, old fs.FileInfo, write func(io.Writer) error) (err error) {
	target, err := followLinks(path)
	if err != nil {
		return err
	}
	dir, _ := filepath.Split(target)
	temp := dir + ".strata-" + strconv.FormatUint(rand.Uint64(), 36)
	defer func() {
		// The temporary name means nothing to the user.
		if pathErr, ok := errors.AsType[*fs.PathError](err); ok && pathErr.Path == temp {
			pathErr.Path = path
		}
	}()

	// os.CreateTemp would make a new file private, where the umask should decide.
	mode := fs.FileMode(0o666)
	if old != nil {
		mode = old.Mode().Perm()
	}
	file, err := os.OpenFile(temp, os.O_WRONLY|os.O_CREATE|os.O_EXCL, mode)
	if err != nil {
		return err
	}
	defer func() { _ = os.Remove(temp) }() // Already gone after a rename.

	if err := writeAndClose(file, write); err != nil {
		return err
	}
	if old != nil {
		if err := os.Chmod(temp, mode); err != nil { // Restores what the umask cleared.
			return err
		}
	}
	return os.Rename(temp, target)
}

// followLinks returns where a chain of symbolic links ends. Unlike with filepath.EvalSymlinks, that need not exist.
func followLinks(path string) (string, error) {
	for range maxLinks {
		if info, err := os.Lstat(path); err != nil || info.Mode()&fs.ModeSymlink == 0 {
			return path, nil //nolint:nilerr // Creating the file reports whatever is wrong with its path.
		}
		target, err := os.Readlink(path)
		if err != nil {
			return "", err
		}
		if !filepath.IsAbs(target) {
			// filepath.Join would cancel ".." against a folder that is itself a link.
			dir, _ := filepath.Split(path)
			target = dir + target
		}
		path = target
	}
	return "", &fs.PathError{Op: "open", Path: path, Err: syscall.ELOOP}
}
