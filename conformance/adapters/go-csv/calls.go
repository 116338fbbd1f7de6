package main

// The adapter's calls, as source.

import "encoding/csv"

var packages = []string{"encoding/csv"}

func spellWrite(o options) []string {
	settings := assignments("writer", newWriter(o, nil), csv.NewWriter(nil))
	return append(append([]string{"writer := csv.NewWriter(file)"}, settings...), orExit("writer.WriteAll(rows)"))
}

func spellRead(o options, way, rows string, open func(offset string) string) ([]string, error) {
	settings := assignments("reader", newReader(o, nil), csv.NewReader(nil))
	statements := append([]string{"reader := csv.NewReader(" + open("") + ")"}, settings...)
	switch way {
	case "", "ReadAll":
		return append(statements, rows+", err := reader.ReadAll()", orExit("err")), nil
	case "ReuseRecord":
		return append(statements,
			"reader.ReuseRecord = true",
			"var "+rows+" [][]string",
			"for record, err := reader.Read(); err != io.EOF; record, err = reader.Read() {",
			orExit("err"),
			rows+" = append("+rows+", append([]string(nil), record...))",
			"}"), nil
	case "InputOffset":
		return append(statements,
			"var "+rows+" [][]string",
			"if first, err := reader.Read(); err != io.EOF {",
			orExit("err"),
			"second := csv.NewReader("+open("reader.InputOffset()")+")",
			"second.Comma, second.Comment, second.FieldsPerRecord, second.LazyQuotes, second.TrimLeadingSpace = "+
				"reader.Comma, reader.Comment, reader.FieldsPerRecord, reader.LazyQuotes, reader.TrimLeadingSpace",
			"rest, err := second.ReadAll()",
			orExit("err"),
			rows+" = append([][]string{first}, rest...)",
			"}"), nil
	}
	return nil, unsupported("no way " + way)
}
