//! `csv_speed SUBJECT FILE`, as codec_speed.cpp, for the csv crate by its fastest interface.

use std::{env, error::Error, fs, time::Duration};

use cpu_time::ProcessTime;
use csv::{ByteRecord, Reader, ReaderBuilder, WriterBuilder};

const BUFFER_BYTES: usize = 64 << 10;

fn reader(file: &[u8]) -> Reader<&[u8]> {
    ReaderBuilder::new().has_headers(false).buffer_capacity(BUFFER_BYTES).from_reader(file)
}

fn parse(file: &[u8]) -> csv::Result<usize> {
    let (mut reader, mut record, mut count) = (reader(file), ByteRecord::new(), 0);
    while reader.read_byte_record(&mut record)? {
        count += record.iter().map(|field| 1 + field.len()).sum::<usize>();
    }
    Ok(count)
}

fn write(records: &[ByteRecord], output: &mut Vec<u8>) -> csv::Result<usize> {
    output.clear();
    let mut writer = WriterBuilder::new().buffer_capacity(BUFFER_BYTES).from_writer(output);
    for record in records {
        writer.write_byte_record(record)?;
    }
    writer.flush()?;
    Ok(writer.get_ref().len())
}

fn main() -> Result<(), Box<dyn Error>> {
    let [_, subject, path]: [String; 3] =
        env::args().collect::<Vec<_>>().try_into().map_err(|_| "usage: csv_speed SUBJECT FILE")?;
    let file = fs::read(path)?;
    let writing = subject.ends_with("write");
    let records = if writing { reader(&file).byte_records().collect::<Result<_, _>>()? } else { Vec::new() };
    let mut output = Vec::with_capacity(file.len());
    let (mut best, mut count) = (Duration::MAX, 0);
    for _ in 0..5 {
        let start = ProcessTime::now();
        count = if writing { write(&records, &mut output)? } else { parse(&file)? };
        best = best.min(start.elapsed());
    }
    println!("{} {count}", best.as_secs_f64());
    Ok(())
}
