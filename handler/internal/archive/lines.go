package archive

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// lines undoes what editors, shells and git do to a text: a byte order mark,
// UTF-16, other line ends, blank lines and spaces at a line's ends.
type lines struct {
	scanner *bufio.Scanner
	text    []byte
	number  int
}

func newLines(from io.Reader) *lines {
	decoder := unicode.BOMOverride(encoding.Nop.NewDecoder()) // with no byte order mark, the bytes pass unchanged
	scanner := bufio.NewScanner(transform.NewReader(from, decoder))
	scanner.Buffer(make([]byte, 64<<10), longestLine)
	scanner.Split(scanLines)
	return &lines{scanner: scanner}
}

// scanLines also takes a carriage return alone for a line's end.
func scanLines(data []byte, atEOF bool) (advance int, line []byte, err error) {
	end := bytes.IndexAny(data, "\r\n")
	nextIsKnown := end >= 0 && end+1 < len(data)
	if nextIsKnown && data[end] == '\r' && data[end+1] != '\n' {
		return end + 1, data[:end], nil
	}
	return bufio.ScanLines(data, atEOF)
}

func (l *lines) next() bool {
	for l.scanner.Scan() {
		l.number++
		l.text = bytes.TrimSpace(l.scanner.Bytes())
		if len(l.text) > 0 {
			return true
		}
	}
	return false
}

// errOr is why the lines ended: an error in reading, or else the given one.
func (l *lines) errOr(atEnd error) error {
	err := l.scanner.Err()
	switch {
	case errors.Is(err, bufio.ErrTooLong) && l.number == 0:
		return errNotAnExport
	case errors.Is(err, bufio.ErrTooLong):
		return fmt.Errorf("it is damaged: line %d is too long", l.number+1)
	case err != nil:
		return err
	default:
		return atEnd
	}
}
