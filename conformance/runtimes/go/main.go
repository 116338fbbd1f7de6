// The protocol loop. An adapter adds hello, write and read to this package, and what script.go asks for.
package main

import (
	"bytes"
	_ "embed"
	"encoding/json"
	"errors"
	"io"
	"log"
	"os"
	"unicode/utf8"
)

//go:embed version.txt
var version string

type object = map[string]any

// A value is any string of bytes. JSON carries it as text if it is UTF-8, else as base64.
type value struct {
	bytes  string
	isNull bool
}

type binary struct {
	Base64 []byte `json:"base64"`
}

func (v *value) UnmarshalJSON(data []byte) error {
	if data[0] != '{' {
		v.isNull = data[0] == 'n'
		return json.Unmarshal(data, &v.bytes)
	}
	var decoded binary
	err := json.Unmarshal(data, &decoded)
	v.bytes = string(decoded.Base64)
	return err
}

func encode(field string) any {
	if utf8.ValidString(field) {
		return field
	}
	return binary{[]byte(field)}
}

func encodeRow(fields []string) []any {
	row := make([]any, len(fields))
	for i, field := range fields {
		row[i] = encode(field)
	}
	return row
}

// A table has no columns if the library took no names from the file.
type table struct {
	columns []string
	rows    [][]string
}

// unsupported is the error for what the library's API cannot express. Any other is the library's.
type unsupported string

func (u unsupported) Error() string { return string(u) }

// A chunkReader hands out a file in pieces of the given sizes, repeating.
type chunkReader struct {
	file       io.Reader
	sizes      []int
	next, left int
}

func (c *chunkReader) Read(buffer []byte) (int, error) {
	if c.left == 0 {
		c.left = c.sizes[c.next%len(c.sizes)]
		c.next++
		if c.left <= 0 {
			log.Fatal("bad request: chunks must be positive")
		}
	}
	if len(buffer) > c.left {
		buffer = buffer[:c.left]
	}
	n, err := c.file.Read(buffer)
	c.left -= n
	return n, err
}

// An opener gives the file from this offset on.
type opener func(offset int64) io.Reader

type request struct {
	Op, Way string
	Options options
	Columns []value
	Rows    [][]value
	File    *value
	Chunks  []int

	Steps    []request
	Expected expectation
}

func fields(table [][]value) (rows [][]string, err error) {
	for _, values := range table {
		row := make([]string, len(values))
		for i, v := range values {
			if v.isNull {
				return nil, unsupported("the library has no null")
			}
			row[i] = v.bytes
		}
		rows = append(rows, row)
	}
	return rows, nil
}

func answerWrite(r request) (object, error) {
	rows, err := fields(append([][]value{r.Columns}, r.Rows...))
	if err != nil {
		return nil, err
	}
	var file bytes.Buffer
	err = write(r.Options, table{rows[0], rows[1:]}, &file)
	return object{"file": encode(file.String())}, err
}

func answerRead(r request) (object, error) {
	open := func(offset int64) io.Reader {
		file := bytes.NewBufferString(r.File.bytes[offset:])
		if len(r.Chunks) == 0 {
			return file
		}
		return &chunkReader{file: file, sizes: r.Chunks}
	}
	result, err := read(r.Options, r.Way, open)
	rows := make([]any, len(result.rows))
	for i, row := range result.rows {
		rows[i] = encodeRow(row)
	}
	reply := object{"rows": rows}
	if result.columns != nil {
		reply["columns"] = encodeRow(result.columns)
	}
	return reply, err
}

func answer(r request) (object, error) {
	switch r.Op {
	case "hello":
		reply := hello()
		reply["protocol"], reply["version"], reply["values"], reply["nulls"] = 1, version, "bytes", false
		return reply, nil
	case "write":
		return answerWrite(r)
	case "read":
		return answerRead(r)
	case "script":
		return answerScript(r)
	case "settings":
		return answerSettings(r)
	}
	return nil, unsupported("no operation " + r.Op)
}

func main() {
	log.SetFlags(0)
	requests, replies := json.NewDecoder(os.Stdin), json.NewEncoder(os.Stdout)
	os.Stdout = os.Stderr // Only replies may reach stdout.
	for {
		var r request
		if err := requests.Decode(&r); err == io.EOF {
			return
		} else if err != nil {
			log.Fatal("bad request: ", err)
		}
		reply, err := answer(r)
		if errors.As(err, new(unsupported)) {
			reply = object{"unsupported": err.Error()}
		} else if err != nil {
			reply = object{"error": err.Error()}
		}
		if err := replies.Encode(reply); err != nil {
			log.Fatal(err)
		}
	}
}
