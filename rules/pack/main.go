// Pack writes an archive, or a list of checksums, whose bytes depend only on the names and contents of its files.
//
//	pack OUT.tar.gz|OUT.zip|SHA256SUMS NAME=FILE...
package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"log"
	"os"
	"path"
	"strings"
	"time"
)

// modified is the earliest time that every zip reader accepts.
var modified = time.Date(1980, 1, 2, 0, 0, 0, 0, time.UTC)

type entry struct {
	name string
	data []byte
}

func (e entry) mode() fs.FileMode {
	if path.Base(path.Dir(e.name)) == "bin" {
		return 0o755
	}
	return 0o644
}

func main() {
	if err := pack(os.Args[1], os.Args[2:]); err != nil {
		log.Fatal(err)
	}
}

func pack(output string, files []string) error {
	var entries []entry
	for _, file := range files {
		name, source, _ := strings.Cut(file, "=")
		data, err := os.ReadFile(source)
		if err != nil {
			return err
		}
		entries = append(entries, entry{name, data})
	}
	write := map[string]func(io.Writer, []entry) error{".gz": writeTar, ".zip": writeZip, "": writeSums}[path.Ext(output)]
	var packed bytes.Buffer
	if err := write(&packed, entries); err != nil {
		return err
	}
	return os.WriteFile(output, packed.Bytes(), 0o644)
}

func writeTar(w io.Writer, entries []entry) error {
	compressed := gzip.NewWriter(w)
	archive := tar.NewWriter(compressed)
	for _, e := range entries {
		if err := archive.WriteHeader(&tar.Header{Name: e.name, Mode: int64(e.mode()), Size: int64(len(e.data)), ModTime: modified}); err != nil {
			return err
		}
		if _, err := archive.Write(e.data); err != nil {
			return err
		}
	}
	return errors.Join(archive.Close(), compressed.Close())
}

func writeZip(w io.Writer, entries []entry) error {
	archive := zip.NewWriter(w)
	for _, e := range entries {
		header := zip.FileHeader{Name: e.name, Method: zip.Deflate, Modified: modified}
		header.SetMode(e.mode())
		file, err := archive.CreateHeader(&header)
		if err != nil {
			return err
		}
		if _, err := file.Write(e.data); err != nil {
			return err
		}
	}
	return archive.Close()
}

func writeSums(w io.Writer, entries []entry) error {
	for _, e := range entries {
		fmt.Fprintf(w, "%x  %s\n", sha256.Sum256(e.data), e.name)
	}
	return nil
}
