// What these do is written out in vector.go.

#include "go_asm.h"
#include "textflag.h"

#define WITHOUT_AVX(plain) \
	CMPB ·hasAVX(SB), $0 \
	JNE  2(PC)           \
	JMP  plain(SB)

// func sumRows(sum *vector, rows *[eval.Inputs]*vector)
TEXT ·sumRows(SB), NOSPLIT, $0-16
	WITHOUT_AVX(·plainSum)
	MOVQ sum+0(FP), DI
	MOVQ rows+8(FP), SI
	XORQ AX, AX

lanes:
	VXORPS Y0, Y0, Y0
	VXORPS Y1, Y1, Y1
	XORQ   CX, CX

row:
	MOVQ    (SI)(CX*8), DX
	VADDPS  (DX)(AX*1), Y0, Y0
	VADDPS  32(DX)(AX*1), Y1, Y1
	INCQ    CX
	CMPQ    CX, $const_inputs
	JB      row
	VMOVUPS Y0, (DI)(AX*1)
	VMOVUPS Y1, 32(DI)(AX*1)
	ADDQ    $64, AX
	CMPQ    AX, $const_vectorBytes
	JB      lanes
	VZEROUPPER
	RET

// func addScaled(to, from *vector, scale float32)
TEXT ·addScaled(SB), NOSPLIT, $0-20
	WITHOUT_AVX(·plainAddScaled)
	MOVQ         to+0(FP), DI
	MOVQ         from+8(FP), SI
	VBROADCASTSS scale+16(FP), Y1
	XORQ         AX, AX

lanes:
	VMULPS  (SI)(AX*1), Y1, Y0
	VADDPS  (DI)(AX*1), Y0, Y0
	VMOVUPS Y0, (DI)(AX*1)
	ADDQ    $32, AX
	CMPQ    AX, $const_vectorBytes
	JB      lanes
	VZEROUPPER
	RET

// func gate(v, by *vector)
TEXT ·gate(SB), NOSPLIT, $0-16
	WITHOUT_AVX(·plainGate)
	MOVQ   v+0(FP), DI
	MOVQ   by+8(FP), SI
	VXORPS Y1, Y1, Y1
	XORQ   AX, AX

lanes:
	VCMPPS  $1, (SI)(AX*1), Y1, Y0 // 0 < by
	VANDPS  (DI)(AX*1), Y0, Y0
	VMOVUPS Y0, (DI)(AX*1)
	ADDQ    $32, AX
	CMPQ    AX, $const_vectorBytes
	JB      lanes
	VZEROUPPER
	RET

// func products(sums *[8]float32, a, b *vector)
TEXT ·products(SB), NOSPLIT, $0-24
	WITHOUT_AVX(·plainProducts)
	MOVQ   sums+0(FP), DI
	MOVQ   a+8(FP), SI
	MOVQ   b+16(FP), DX
	VXORPS Y1, Y1, Y1
	XORQ   AX, AX

lanes:
	VMOVUPS (SI)(AX*1), Y0
	VMULPS  (DX)(AX*1), Y0, Y0
	VADDPS  Y0, Y1, Y1
	ADDQ    $32, AX
	CMPQ    AX, $const_vectorBytes
	JB      lanes
	VMOVUPS Y1, (DI)
	VZEROUPPER
	RET
