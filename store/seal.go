package store

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"hash/crc32"
)

// A frame is a value as the database holds it. It says where it belongs and when it was written,
// so that it can be found and trusted when the pages around it are lost. bbolt checks only its meta pages.
type frame struct {
	serial     uint64
	bucket     string
	key, value []byte
}

// A sealed frame is: a CRC-32 of all after it, the mark, the serial, the lengths
// of the bucket, key and value in 1, 2 and 4 bytes, and then those three.
const (
	frameMark   = "\xffmb\xfe" // no UTF-8 holds it, so nothing that people type can pass for a frame
	markAt      = 4
	frameHeader = 23
)

func (f frame) seal() []byte {
	sealed := make([]byte, markAt, frameHeader+len(f.bucket)+len(f.key)+len(f.value))
	sealed = binary.BigEndian.AppendUint64(append(sealed, frameMark...), f.serial)
	sealed = binary.BigEndian.AppendUint16(append(sealed, byte(len(f.bucket))), uint16(len(f.key)))
	sealed = binary.BigEndian.AppendUint32(sealed, uint32(len(f.value)))
	sealed = append(append(append(sealed, f.bucket...), f.key...), f.value...)
	binary.BigEndian.PutUint32(sealed, crc32.ChecksumIEEE(sealed[markAt:]))
	return sealed
}

// frameParts reads from a header where the key and the value begin, and where the frame ends.
func frameParts(header []byte) (key, value, end int64) {
	key = frameHeader + int64(header[16])
	value = key + int64(binary.BigEndian.Uint16(header[17:]))
	return key, value, value + int64(binary.BigEndian.Uint32(header[19:]))
}

func readFrame(sealed []byte) (f frame, whole bool) {
	if len(sealed) < frameHeader {
		return frame{}, false
	}
	key, value, end := frameParts(sealed)
	if end != int64(len(sealed)) || binary.BigEndian.Uint32(sealed) != crc32.ChecksumIEEE(sealed[markAt:]) {
		return frame{}, false
	}
	return frame{binary.BigEndian.Uint64(sealed[8:]), string(sealed[frameHeader:key]), sealed[key:value], sealed[value:]}, true
}

func unseal(bucket string, key, sealed []byte) ([]byte, error) {
	f, whole := readFrame(sealed)
	if !whole || f.bucket != bucket || !bytes.Equal(f.key, key) {
		return nil, wrongChecksum(bucket, key)
	}
	return f.value, nil
}

func wrongChecksum(bucket string, key []byte) error {
	return fmt.Errorf("%w: wrong checksum in %.20q at %.20q", errDamaged, bucket, key)
}

// checksum covers where a value is as well as what it is.
func checksum(bucket string, key, value []byte) uint32 {
	sum := crc32.ChecksumIEEE([]byte(bucket))
	sum = crc32.Update(sum, crc32.IEEETable, key)
	return crc32.Update(sum, crc32.IEEETable, value)
}

// unsealBare reads a value that has only its checksum before it: those in meta, and all of format 1's.
func unsealBare(bucket string, key, sealed []byte) ([]byte, error) {
	if len(sealed) < 4 || binary.BigEndian.Uint32(sealed) != checksum(bucket, key, sealed[4:]) {
		return nil, wrongChecksum(bucket, key)
	}
	return sealed[4:], nil
}

func sealNumber(key string, n uint64) []byte {
	value := binary.BigEndian.AppendUint64(nil, n)
	return append(binary.BigEndian.AppendUint32(nil, checksum(metaBucket, []byte(key), value)), value...)
}

func unsealNumber(key string, sealed []byte) (uint64, error) {
	value, err := unsealBare(metaBucket, []byte(key), sealed)
	if err != nil || len(value) != 8 {
		return 0, fmt.Errorf("%w: its %s is missing or garbled", errDamaged, key)
	}
	return binary.BigEndian.Uint64(value), nil
}

// tally is the sum of the checksums of all data. It shows up values that are
// missing or out of date, which their own checksums cannot.
type tally uint64

func (t *tally) add(sealed []byte)    { *t += tally(binary.BigEndian.Uint32(sealed)) }
func (t *tally) remove(sealed []byte) { *t -= tally(binary.BigEndian.Uint32(sealed)) }
