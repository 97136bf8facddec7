/* Generated from jasmin/sha256_x8.jazz by jasminc 2026.03.2 through `make asm`. Do not edit. */
	.att_syntax
	.text
	.p2align	5
	.global	hg_avx2_sha256_x8
	.type	hg_avx2_sha256_x8, %function
hg_avx2_sha256_x8:
	movq	%rsp, %r10
	leaq	-768(%rsp), %rsp
	andq	$-32, %rsp
	lfence
	movq	$0, %rax
	vbroadcasti128	(%rdx), %ymm0
	vinserti128	$1, 256(%rdx), %ymm0, %ymm0
	vbroadcasti128	64(%rdx), %ymm1
	vinserti128	$1, 320(%rdx), %ymm1, %ymm1
	vbroadcasti128	128(%rdx), %ymm2
	vinserti128	$1, 384(%rdx), %ymm2, %ymm2
	vbroadcasti128	192(%rdx), %ymm3
	vinserti128	$1, 448(%rdx), %ymm3, %ymm3
	vpshufb	glob_data + 0(%rip), %ymm0, %ymm0
	vpshufb	glob_data + 0(%rip), %ymm1, %ymm1
	vpshufb	glob_data + 0(%rip), %ymm2, %ymm2
	vpshufb	glob_data + 0(%rip), %ymm3, %ymm3
	vpunpckldq	%ymm1, %ymm0, %ymm4
	vpunpckhdq	%ymm1, %ymm0, %ymm0
	vpunpckldq	%ymm3, %ymm2, %ymm1
	vpunpckhdq	%ymm3, %ymm2, %ymm2
	vpunpcklqdq	%ymm1, %ymm4, %ymm3
	vpunpckhqdq	%ymm1, %ymm4, %ymm1
	vpunpcklqdq	%ymm2, %ymm0, %ymm4
	vpunpckhqdq	%ymm2, %ymm0, %ymm0
	vmovdqu	%ymm3, 256(%rsp)
	vmovdqu	%ymm1, 288(%rsp)
	vmovdqu	%ymm4, 320(%rsp)
	vmovdqu	%ymm0, 352(%rsp)
	vbroadcasti128	16(%rdx), %ymm0
	vinserti128	$1, 272(%rdx), %ymm0, %ymm0
	vbroadcasti128	80(%rdx), %ymm1
	vinserti128	$1, 336(%rdx), %ymm1, %ymm1
	vbroadcasti128	144(%rdx), %ymm2
	vinserti128	$1, 400(%rdx), %ymm2, %ymm2
	vbroadcasti128	208(%rdx), %ymm3
	vinserti128	$1, 464(%rdx), %ymm3, %ymm3
	vpshufb	glob_data + 0(%rip), %ymm0, %ymm0
	vpshufb	glob_data + 0(%rip), %ymm1, %ymm1
	vpshufb	glob_data + 0(%rip), %ymm2, %ymm2
	vpshufb	glob_data + 0(%rip), %ymm3, %ymm3
	vpunpckldq	%ymm1, %ymm0, %ymm4
	vpunpckhdq	%ymm1, %ymm0, %ymm0
	vpunpckldq	%ymm3, %ymm2, %ymm1
	vpunpckhdq	%ymm3, %ymm2, %ymm2
	vpunpcklqdq	%ymm1, %ymm4, %ymm3
	vpunpckhqdq	%ymm1, %ymm4, %ymm1
	vpunpcklqdq	%ymm2, %ymm0, %ymm4
	vpunpckhqdq	%ymm2, %ymm0, %ymm0
	vmovdqu	%ymm3, 384(%rsp)
	vmovdqu	%ymm1, 416(%rsp)
	vmovdqu	%ymm4, 448(%rsp)
	vmovdqu	%ymm0, 480(%rsp)
	vbroadcasti128	32(%rdx), %ymm0
	vinserti128	$1, 288(%rdx), %ymm0, %ymm0
	vbroadcasti128	96(%rdx), %ymm1
	vinserti128	$1, 352(%rdx), %ymm1, %ymm1
	vbroadcasti128	160(%rdx), %ymm2
	vinserti128	$1, 416(%rdx), %ymm2, %ymm2
	vbroadcasti128	224(%rdx), %ymm3
	vinserti128	$1, 480(%rdx), %ymm3, %ymm3
	vpshufb	glob_data + 0(%rip), %ymm0, %ymm0
	vpshufb	glob_data + 0(%rip), %ymm1, %ymm1
	vpshufb	glob_data + 0(%rip), %ymm2, %ymm2
	vpshufb	glob_data + 0(%rip), %ymm3, %ymm3
	vpunpckldq	%ymm1, %ymm0, %ymm4
	vpunpckhdq	%ymm1, %ymm0, %ymm0
	vpunpckldq	%ymm3, %ymm2, %ymm1
	vpunpckhdq	%ymm3, %ymm2, %ymm2
	vpunpcklqdq	%ymm1, %ymm4, %ymm3
	vpunpckhqdq	%ymm1, %ymm4, %ymm1
	vpunpcklqdq	%ymm2, %ymm0, %ymm4
	vpunpckhqdq	%ymm2, %ymm0, %ymm0
	vmovdqu	%ymm3, 512(%rsp)
	vmovdqu	%ymm1, 544(%rsp)
	vmovdqu	%ymm4, 576(%rsp)
	vmovdqu	%ymm0, 608(%rsp)
	vbroadcasti128	48(%rdx), %ymm0
	vinserti128	$1, 304(%rdx), %ymm0, %ymm0
	vbroadcasti128	112(%rdx), %ymm1
	vinserti128	$1, 368(%rdx), %ymm1, %ymm1
	vbroadcasti128	176(%rdx), %ymm2
	vinserti128	$1, 432(%rdx), %ymm2, %ymm2
	vbroadcasti128	240(%rdx), %ymm3
	vinserti128	$1, 496(%rdx), %ymm3, %ymm3
	vpshufb	glob_data + 0(%rip), %ymm0, %ymm0
	vpshufb	glob_data + 0(%rip), %ymm1, %ymm1
	vpshufb	glob_data + 0(%rip), %ymm2, %ymm2
	vpshufb	glob_data + 0(%rip), %ymm3, %ymm3
	vpunpckldq	%ymm1, %ymm0, %ymm4
	vpunpckhdq	%ymm1, %ymm0, %ymm0
	vpunpckldq	%ymm3, %ymm2, %ymm1
	vpunpckhdq	%ymm3, %ymm2, %ymm2
	vpunpcklqdq	%ymm1, %ymm4, %ymm3
	vpunpckhqdq	%ymm1, %ymm4, %ymm1
	vpunpcklqdq	%ymm2, %ymm0, %ymm4
	vpunpckhqdq	%ymm2, %ymm0, %ymm0
	vmovdqu	%ymm3, 640(%rsp)
	vmovdqu	%ymm1, 672(%rsp)
	vmovdqu	%ymm4, 704(%rsp)
	vmovdqu	%ymm0, 736(%rsp)
	vbroadcasti128	(%rsi), %ymm0
	vinserti128	$1, 128(%rsi), %ymm0, %ymm0
	vbroadcasti128	32(%rsi), %ymm1
	vinserti128	$1, 160(%rsi), %ymm1, %ymm1
	vbroadcasti128	64(%rsi), %ymm2
	vinserti128	$1, 192(%rsi), %ymm2, %ymm2
	vbroadcasti128	96(%rsi), %ymm3
	vinserti128	$1, 224(%rsi), %ymm3, %ymm3
	vpshufb	glob_data + 0(%rip), %ymm0, %ymm0
	vpshufb	glob_data + 0(%rip), %ymm1, %ymm1
	vpshufb	glob_data + 0(%rip), %ymm2, %ymm2
	vpshufb	glob_data + 0(%rip), %ymm3, %ymm3
	vpunpckldq	%ymm1, %ymm0, %ymm4
	vpunpckhdq	%ymm1, %ymm0, %ymm0
	vpunpckldq	%ymm3, %ymm2, %ymm1
	vpunpckhdq	%ymm3, %ymm2, %ymm2
	vpunpcklqdq	%ymm1, %ymm4, %ymm3
	vpunpckhqdq	%ymm1, %ymm4, %ymm1
	vpunpcklqdq	%ymm2, %ymm0, %ymm4
	vpunpckhqdq	%ymm2, %ymm0, %ymm5
	vmovdqu	%ymm3, (%rsp)
	vmovdqu	%ymm3, %ymm0
	vmovdqu	%ymm1, 32(%rsp)
	vmovdqu	%ymm4, 64(%rsp)
	vmovdqu	%ymm4, %ymm2
	vmovdqu	%ymm5, 96(%rsp)
	vmovdqu	%ymm5, %ymm3
	vbroadcasti128	16(%rsi), %ymm4
	vinserti128	$1, 144(%rsi), %ymm4, %ymm4
	vbroadcasti128	48(%rsi), %ymm5
	vinserti128	$1, 176(%rsi), %ymm5, %ymm5
	vbroadcasti128	80(%rsi), %ymm6
	vinserti128	$1, 208(%rsi), %ymm6, %ymm6
	vbroadcasti128	112(%rsi), %ymm7
	vinserti128	$1, 240(%rsi), %ymm7, %ymm7
	vpshufb	glob_data + 0(%rip), %ymm4, %ymm4
	vpshufb	glob_data + 0(%rip), %ymm5, %ymm5
	vpshufb	glob_data + 0(%rip), %ymm6, %ymm6
	vpshufb	glob_data + 0(%rip), %ymm7, %ymm7
	vpunpckldq	%ymm5, %ymm4, %ymm8
	vpunpckhdq	%ymm5, %ymm4, %ymm4
	vpunpckldq	%ymm7, %ymm6, %ymm5
	vpunpckhdq	%ymm7, %ymm6, %ymm6
	vpunpcklqdq	%ymm5, %ymm8, %ymm7
	vpunpckhqdq	%ymm5, %ymm8, %ymm5
	vpunpcklqdq	%ymm6, %ymm4, %ymm8
	vpunpckhqdq	%ymm6, %ymm4, %ymm9
	vmovdqu	%ymm7, 128(%rsp)
	vmovdqu	%ymm7, %ymm4
	vmovdqu	%ymm5, 160(%rsp)
	vmovdqu	%ymm8, 192(%rsp)
	vmovdqu	%ymm8, %ymm6
	vmovdqu	%ymm9, 224(%rsp)
	vmovdqu	%ymm9, %ymm7
	movq	$0, %rax
	jmp 	Lhg_avx2_sha256_x8$1
Lhg_avx2_sha256_x8$2:
	vmovdqu	288(%rsp), %ymm8
	vpsrld	$7, %ymm8, %ymm9
	vpslld	$25, %ymm8, %ymm10
	vpxor	%ymm10, %ymm9, %ymm9
	vpsrld	$18, %ymm8, %ymm10
	vpslld	$14, %ymm8, %ymm11
	vpxor	%ymm11, %ymm10, %ymm10
	vpxor	%ymm10, %ymm9, %ymm9
	vpsrld	$3, %ymm8, %ymm8
	vpxor	%ymm8, %ymm9, %ymm8
	vmovdqu	256(%rsp), %ymm9
	vpaddd	%ymm9, %ymm8, %ymm8
	vmovdqu	544(%rsp), %ymm9
	vpaddd	%ymm9, %ymm8, %ymm8
	vmovdqu	704(%rsp), %ymm9
	vpsrld	$17, %ymm9, %ymm10
	vpslld	$15, %ymm9, %ymm11
	vpxor	%ymm11, %ymm10, %ymm10
	vpsrld	$19, %ymm9, %ymm11
	vpslld	$13, %ymm9, %ymm12
	vpxor	%ymm12, %ymm11, %ymm11
	vpxor	%ymm11, %ymm10, %ymm10
	vpsrld	$10, %ymm9, %ymm9
	vpxor	%ymm9, %ymm10, %ymm9
	vpaddd	%ymm9, %ymm8, %ymm8
	vmovdqu	%ymm8, 256(%rsp)
	vmovdqu	320(%rsp), %ymm8
	vpsrld	$7, %ymm8, %ymm9
	vpslld	$25, %ymm8, %ymm10
	vpxor	%ymm10, %ymm9, %ymm9
	vpsrld	$18, %ymm8, %ymm10
	vpslld	$14, %ymm8, %ymm11
	vpxor	%ymm11, %ymm10, %ymm10
	vpxor	%ymm10, %ymm9, %ymm9
	vpsrld	$3, %ymm8, %ymm8
	vpxor	%ymm8, %ymm9, %ymm8
	vmovdqu	288(%rsp), %ymm9
	vpaddd	%ymm9, %ymm8, %ymm8
	vmovdqu	576(%rsp), %ymm9
	vpaddd	%ymm9, %ymm8, %ymm8
	vmovdqu	736(%rsp), %ymm9
	vpsrld	$17, %ymm9, %ymm10
	vpslld	$15, %ymm9, %ymm11
	vpxor	%ymm11, %ymm10, %ymm10
	vpsrld	$19, %ymm9, %ymm11
	vpslld	$13, %ymm9, %ymm12
	vpxor	%ymm12, %ymm11, %ymm11
	vpxor	%ymm11, %ymm10, %ymm10
	vpsrld	$10, %ymm9, %ymm9
	vpxor	%ymm9, %ymm10, %ymm9
	vpaddd	%ymm9, %ymm8, %ymm8
	vmovdqu	%ymm8, 288(%rsp)
	vmovdqu	352(%rsp), %ymm8
	vpsrld	$7, %ymm8, %ymm9
	vpslld	$25, %ymm8, %ymm10
	vpxor	%ymm10, %ymm9, %ymm9
	vpsrld	$18, %ymm8, %ymm10
	vpslld	$14, %ymm8, %ymm11
	vpxor	%ymm11, %ymm10, %ymm10
	vpxor	%ymm10, %ymm9, %ymm9
	vpsrld	$3, %ymm8, %ymm8
	vpxor	%ymm8, %ymm9, %ymm8
	vmovdqu	320(%rsp), %ymm9
	vpaddd	%ymm9, %ymm8, %ymm8
	vmovdqu	608(%rsp), %ymm9
	vpaddd	%ymm9, %ymm8, %ymm8
	vmovdqu	256(%rsp), %ymm9
	vpsrld	$17, %ymm9, %ymm10
	vpslld	$15, %ymm9, %ymm11
	vpxor	%ymm11, %ymm10, %ymm10
	vpsrld	$19, %ymm9, %ymm11
	vpslld	$13, %ymm9, %ymm12
	vpxor	%ymm12, %ymm11, %ymm11
	vpxor	%ymm11, %ymm10, %ymm10
	vpsrld	$10, %ymm9, %ymm9
	vpxor	%ymm9, %ymm10, %ymm9
	vpaddd	%ymm9, %ymm8, %ymm8
	vmovdqu	%ymm8, 320(%rsp)
	vmovdqu	384(%rsp), %ymm8
	vpsrld	$7, %ymm8, %ymm9
	vpslld	$25, %ymm8, %ymm10
	vpxor	%ymm10, %ymm9, %ymm9
	vpsrld	$18, %ymm8, %ymm10
	vpslld	$14, %ymm8, %ymm11
	vpxor	%ymm11, %ymm10, %ymm10
	vpxor	%ymm10, %ymm9, %ymm9
	vpsrld	$3, %ymm8, %ymm8
	vpxor	%ymm8, %ymm9, %ymm8
	vmovdqu	352(%rsp), %ymm9
	vpaddd	%ymm9, %ymm8, %ymm8
	vmovdqu	640(%rsp), %ymm9
	vpaddd	%ymm9, %ymm8, %ymm8
	vmovdqu	288(%rsp), %ymm9
	vpsrld	$17, %ymm9, %ymm10
	vpslld	$15, %ymm9, %ymm11
	vpxor	%ymm11, %ymm10, %ymm10
	vpsrld	$19, %ymm9, %ymm11
	vpslld	$13, %ymm9, %ymm12
	vpxor	%ymm12, %ymm11, %ymm11
	vpxor	%ymm11, %ymm10, %ymm10
	vpsrld	$10, %ymm9, %ymm9
	vpxor	%ymm9, %ymm10, %ymm9
	vpaddd	%ymm9, %ymm8, %ymm8
	vmovdqu	%ymm8, 352(%rsp)
	vmovdqu	416(%rsp), %ymm8
	vpsrld	$7, %ymm8, %ymm9
	vpslld	$25, %ymm8, %ymm10
	vpxor	%ymm10, %ymm9, %ymm9
	vpsrld	$18, %ymm8, %ymm10
	vpslld	$14, %ymm8, %ymm11
	vpxor	%ymm11, %ymm10, %ymm10
	vpxor	%ymm10, %ymm9, %ymm9
	vpsrld	$3, %ymm8, %ymm8
	vpxor	%ymm8, %ymm9, %ymm8
	vmovdqu	384(%rsp), %ymm9
	vpaddd	%ymm9, %ymm8, %ymm8
	vmovdqu	672(%rsp), %ymm9
	vpaddd	%ymm9, %ymm8, %ymm8
	vmovdqu	320(%rsp), %ymm9
	vpsrld	$17, %ymm9, %ymm10
	vpslld	$15, %ymm9, %ymm11
	vpxor	%ymm11, %ymm10, %ymm10
	vpsrld	$19, %ymm9, %ymm11
	vpslld	$13, %ymm9, %ymm12
	vpxor	%ymm12, %ymm11, %ymm11
	vpxor	%ymm11, %ymm10, %ymm10
	vpsrld	$10, %ymm9, %ymm9
	vpxor	%ymm9, %ymm10, %ymm9
	vpaddd	%ymm9, %ymm8, %ymm8
	vmovdqu	%ymm8, 384(%rsp)
	vmovdqu	448(%rsp), %ymm8
	vpsrld	$7, %ymm8, %ymm9
	vpslld	$25, %ymm8, %ymm10
	vpxor	%ymm10, %ymm9, %ymm9
	vpsrld	$18, %ymm8, %ymm10
	vpslld	$14, %ymm8, %ymm11
	vpxor	%ymm11, %ymm10, %ymm10
	vpxor	%ymm10, %ymm9, %ymm9
	vpsrld	$3, %ymm8, %ymm8
	vpxor	%ymm8, %ymm9, %ymm8
	vmovdqu	416(%rsp), %ymm9
	vpaddd	%ymm9, %ymm8, %ymm8
	vmovdqu	704(%rsp), %ymm9
	vpaddd	%ymm9, %ymm8, %ymm8
	vmovdqu	352(%rsp), %ymm9
	vpsrld	$17, %ymm9, %ymm10
	vpslld	$15, %ymm9, %ymm11
	vpxor	%ymm11, %ymm10, %ymm10
	vpsrld	$19, %ymm9, %ymm11
	vpslld	$13, %ymm9, %ymm12
	vpxor	%ymm12, %ymm11, %ymm11
	vpxor	%ymm11, %ymm10, %ymm10
	vpsrld	$10, %ymm9, %ymm9
	vpxor	%ymm9, %ymm10, %ymm9
	vpaddd	%ymm9, %ymm8, %ymm8
	vmovdqu	%ymm8, 416(%rsp)
	vmovdqu	480(%rsp), %ymm8
	vpsrld	$7, %ymm8, %ymm9
	vpslld	$25, %ymm8, %ymm10
	vpxor	%ymm10, %ymm9, %ymm9
	vpsrld	$18, %ymm8, %ymm10
	vpslld	$14, %ymm8, %ymm11
	vpxor	%ymm11, %ymm10, %ymm10
	vpxor	%ymm10, %ymm9, %ymm9
	vpsrld	$3, %ymm8, %ymm8
	vpxor	%ymm8, %ymm9, %ymm8
	vmovdqu	448(%rsp), %ymm9
	vpaddd	%ymm9, %ymm8, %ymm8
	vmovdqu	736(%rsp), %ymm9
	vpaddd	%ymm9, %ymm8, %ymm8
	vmovdqu	384(%rsp), %ymm9
	vpsrld	$17, %ymm9, %ymm10
	vpslld	$15, %ymm9, %ymm11
	vpxor	%ymm11, %ymm10, %ymm10
	vpsrld	$19, %ymm9, %ymm11
	vpslld	$13, %ymm9, %ymm12
	vpxor	%ymm12, %ymm11, %ymm11
	vpxor	%ymm11, %ymm10, %ymm10
	vpsrld	$10, %ymm9, %ymm9
	vpxor	%ymm9, %ymm10, %ymm9
	vpaddd	%ymm9, %ymm8, %ymm8
	vmovdqu	%ymm8, 448(%rsp)
	vmovdqu	512(%rsp), %ymm8
	vpsrld	$7, %ymm8, %ymm9
	vpslld	$25, %ymm8, %ymm10
	vpxor	%ymm10, %ymm9, %ymm9
	vpsrld	$18, %ymm8, %ymm10
	vpslld	$14, %ymm8, %ymm11
	vpxor	%ymm11, %ymm10, %ymm10
	vpxor	%ymm10, %ymm9, %ymm9
	vpsrld	$3, %ymm8, %ymm8
	vpxor	%ymm8, %ymm9, %ymm8
	vmovdqu	480(%rsp), %ymm9
	vpaddd	%ymm9, %ymm8, %ymm8
	vmovdqu	256(%rsp), %ymm9
	vpaddd	%ymm9, %ymm8, %ymm8
	vmovdqu	416(%rsp), %ymm9
	vpsrld	$17, %ymm9, %ymm10
	vpslld	$15, %ymm9, %ymm11
	vpxor	%ymm11, %ymm10, %ymm10
	vpsrld	$19, %ymm9, %ymm11
	vpslld	$13, %ymm9, %ymm12
	vpxor	%ymm12, %ymm11, %ymm11
	vpxor	%ymm11, %ymm10, %ymm10
	vpsrld	$10, %ymm9, %ymm9
	vpxor	%ymm9, %ymm10, %ymm9
	vpaddd	%ymm9, %ymm8, %ymm8
	vmovdqu	%ymm8, 480(%rsp)
	vmovdqu	544(%rsp), %ymm8
	vpsrld	$7, %ymm8, %ymm9
	vpslld	$25, %ymm8, %ymm10
	vpxor	%ymm10, %ymm9, %ymm9
	vpsrld	$18, %ymm8, %ymm10
	vpslld	$14, %ymm8, %ymm11
	vpxor	%ymm11, %ymm10, %ymm10
	vpxor	%ymm10, %ymm9, %ymm9
	vpsrld	$3, %ymm8, %ymm8
	vpxor	%ymm8, %ymm9, %ymm8
	vmovdqu	512(%rsp), %ymm9
	vpaddd	%ymm9, %ymm8, %ymm8
	vmovdqu	288(%rsp), %ymm9
	vpaddd	%ymm9, %ymm8, %ymm8
	vmovdqu	448(%rsp), %ymm9
	vpsrld	$17, %ymm9, %ymm10
	vpslld	$15, %ymm9, %ymm11
	vpxor	%ymm11, %ymm10, %ymm10
	vpsrld	$19, %ymm9, %ymm11
	vpslld	$13, %ymm9, %ymm12
	vpxor	%ymm12, %ymm11, %ymm11
	vpxor	%ymm11, %ymm10, %ymm10
	vpsrld	$10, %ymm9, %ymm9
	vpxor	%ymm9, %ymm10, %ymm9
	vpaddd	%ymm9, %ymm8, %ymm8
	vmovdqu	%ymm8, 512(%rsp)
	vmovdqu	576(%rsp), %ymm8
	vpsrld	$7, %ymm8, %ymm9
	vpslld	$25, %ymm8, %ymm10
	vpxor	%ymm10, %ymm9, %ymm9
	vpsrld	$18, %ymm8, %ymm10
	vpslld	$14, %ymm8, %ymm11
	vpxor	%ymm11, %ymm10, %ymm10
	vpxor	%ymm10, %ymm9, %ymm9
	vpsrld	$3, %ymm8, %ymm8
	vpxor	%ymm8, %ymm9, %ymm8
	vmovdqu	544(%rsp), %ymm9
	vpaddd	%ymm9, %ymm8, %ymm8
	vmovdqu	320(%rsp), %ymm9
	vpaddd	%ymm9, %ymm8, %ymm8
	vmovdqu	480(%rsp), %ymm9
	vpsrld	$17, %ymm9, %ymm10
	vpslld	$15, %ymm9, %ymm11
	vpxor	%ymm11, %ymm10, %ymm10
	vpsrld	$19, %ymm9, %ymm11
	vpslld	$13, %ymm9, %ymm12
	vpxor	%ymm12, %ymm11, %ymm11
	vpxor	%ymm11, %ymm10, %ymm10
	vpsrld	$10, %ymm9, %ymm9
	vpxor	%ymm9, %ymm10, %ymm9
	vpaddd	%ymm9, %ymm8, %ymm8
	vmovdqu	%ymm8, 544(%rsp)
	vmovdqu	608(%rsp), %ymm8
	vpsrld	$7, %ymm8, %ymm9
	vpslld	$25, %ymm8, %ymm10
	vpxor	%ymm10, %ymm9, %ymm9
	vpsrld	$18, %ymm8, %ymm10
	vpslld	$14, %ymm8, %ymm11
	vpxor	%ymm11, %ymm10, %ymm10
	vpxor	%ymm10, %ymm9, %ymm9
	vpsrld	$3, %ymm8, %ymm8
	vpxor	%ymm8, %ymm9, %ymm8
	vmovdqu	576(%rsp), %ymm9
	vpaddd	%ymm9, %ymm8, %ymm8
	vmovdqu	352(%rsp), %ymm9
	vpaddd	%ymm9, %ymm8, %ymm8
	vmovdqu	512(%rsp), %ymm9
	vpsrld	$17, %ymm9, %ymm10
	vpslld	$15, %ymm9, %ymm11
	vpxor	%ymm11, %ymm10, %ymm10
	vpsrld	$19, %ymm9, %ymm11
	vpslld	$13, %ymm9, %ymm12
	vpxor	%ymm12, %ymm11, %ymm11
	vpxor	%ymm11, %ymm10, %ymm10
	vpsrld	$10, %ymm9, %ymm9
	vpxor	%ymm9, %ymm10, %ymm9
	vpaddd	%ymm9, %ymm8, %ymm8
	vmovdqu	%ymm8, 576(%rsp)
	vmovdqu	640(%rsp), %ymm8
	vpsrld	$7, %ymm8, %ymm9
	vpslld	$25, %ymm8, %ymm10
	vpxor	%ymm10, %ymm9, %ymm9
	vpsrld	$18, %ymm8, %ymm10
	vpslld	$14, %ymm8, %ymm11
	vpxor	%ymm11, %ymm10, %ymm10
	vpxor	%ymm10, %ymm9, %ymm9
	vpsrld	$3, %ymm8, %ymm8
	vpxor	%ymm8, %ymm9, %ymm8
	vmovdqu	608(%rsp), %ymm9
	vpaddd	%ymm9, %ymm8, %ymm8
	vmovdqu	384(%rsp), %ymm9
	vpaddd	%ymm9, %ymm8, %ymm8
	vmovdqu	544(%rsp), %ymm9
	vpsrld	$17, %ymm9, %ymm10
	vpslld	$15, %ymm9, %ymm11
	vpxor	%ymm11, %ymm10, %ymm10
	vpsrld	$19, %ymm9, %ymm11
	vpslld	$13, %ymm9, %ymm12
	vpxor	%ymm12, %ymm11, %ymm11
	vpxor	%ymm11, %ymm10, %ymm10
	vpsrld	$10, %ymm9, %ymm9
	vpxor	%ymm9, %ymm10, %ymm9
	vpaddd	%ymm9, %ymm8, %ymm8
	vmovdqu	%ymm8, 608(%rsp)
	vmovdqu	672(%rsp), %ymm8
	vpsrld	$7, %ymm8, %ymm9
	vpslld	$25, %ymm8, %ymm10
	vpxor	%ymm10, %ymm9, %ymm9
	vpsrld	$18, %ymm8, %ymm10
	vpslld	$14, %ymm8, %ymm11
	vpxor	%ymm11, %ymm10, %ymm10
	vpxor	%ymm10, %ymm9, %ymm9
	vpsrld	$3, %ymm8, %ymm8
	vpxor	%ymm8, %ymm9, %ymm8
	vmovdqu	640(%rsp), %ymm9
	vpaddd	%ymm9, %ymm8, %ymm8
	vmovdqu	416(%rsp), %ymm9
	vpaddd	%ymm9, %ymm8, %ymm8
	vmovdqu	576(%rsp), %ymm9
	vpsrld	$17, %ymm9, %ymm10
	vpslld	$15, %ymm9, %ymm11
	vpxor	%ymm11, %ymm10, %ymm10
	vpsrld	$19, %ymm9, %ymm11
	vpslld	$13, %ymm9, %ymm12
	vpxor	%ymm12, %ymm11, %ymm11
	vpxor	%ymm11, %ymm10, %ymm10
	vpsrld	$10, %ymm9, %ymm9
	vpxor	%ymm9, %ymm10, %ymm9
	vpaddd	%ymm9, %ymm8, %ymm8
	vmovdqu	%ymm8, 640(%rsp)
	vmovdqu	704(%rsp), %ymm8
	vpsrld	$7, %ymm8, %ymm9
	vpslld	$25, %ymm8, %ymm10
	vpxor	%ymm10, %ymm9, %ymm9
	vpsrld	$18, %ymm8, %ymm10
	vpslld	$14, %ymm8, %ymm11
	vpxor	%ymm11, %ymm10, %ymm10
	vpxor	%ymm10, %ymm9, %ymm9
	vpsrld	$3, %ymm8, %ymm8
	vpxor	%ymm8, %ymm9, %ymm8
	vmovdqu	672(%rsp), %ymm9
	vpaddd	%ymm9, %ymm8, %ymm8
	vmovdqu	448(%rsp), %ymm9
	vpaddd	%ymm9, %ymm8, %ymm8
	vmovdqu	608(%rsp), %ymm9
	vpsrld	$17, %ymm9, %ymm10
	vpslld	$15, %ymm9, %ymm11
	vpxor	%ymm11, %ymm10, %ymm10
	vpsrld	$19, %ymm9, %ymm11
	vpslld	$13, %ymm9, %ymm12
	vpxor	%ymm12, %ymm11, %ymm11
	vpxor	%ymm11, %ymm10, %ymm10
	vpsrld	$10, %ymm9, %ymm9
	vpxor	%ymm9, %ymm10, %ymm9
	vpaddd	%ymm9, %ymm8, %ymm8
	vmovdqu	%ymm8, 672(%rsp)
	vmovdqu	736(%rsp), %ymm8
	vpsrld	$7, %ymm8, %ymm9
	vpslld	$25, %ymm8, %ymm10
	vpxor	%ymm10, %ymm9, %ymm9
	vpsrld	$18, %ymm8, %ymm10
	vpslld	$14, %ymm8, %ymm11
	vpxor	%ymm11, %ymm10, %ymm10
	vpxor	%ymm10, %ymm9, %ymm9
	vpsrld	$3, %ymm8, %ymm8
	vpxor	%ymm8, %ymm9, %ymm8
	vmovdqu	704(%rsp), %ymm9
	vpaddd	%ymm9, %ymm8, %ymm8
	vmovdqu	480(%rsp), %ymm9
	vpaddd	%ymm9, %ymm8, %ymm8
	vmovdqu	640(%rsp), %ymm9
	vpsrld	$17, %ymm9, %ymm10
	vpslld	$15, %ymm9, %ymm11
	vpxor	%ymm11, %ymm10, %ymm10
	vpsrld	$19, %ymm9, %ymm11
	vpslld	$13, %ymm9, %ymm12
	vpxor	%ymm12, %ymm11, %ymm11
	vpxor	%ymm11, %ymm10, %ymm10
	vpsrld	$10, %ymm9, %ymm9
	vpxor	%ymm9, %ymm10, %ymm9
	vpaddd	%ymm9, %ymm8, %ymm8
	vmovdqu	%ymm8, 704(%rsp)
	vmovdqu	256(%rsp), %ymm8
	vpsrld	$7, %ymm8, %ymm9
	vpslld	$25, %ymm8, %ymm10
	vpxor	%ymm10, %ymm9, %ymm9
	vpsrld	$18, %ymm8, %ymm10
	vpslld	$14, %ymm8, %ymm11
	vpxor	%ymm11, %ymm10, %ymm10
	vpxor	%ymm10, %ymm9, %ymm9
	vpsrld	$3, %ymm8, %ymm8
	vpxor	%ymm8, %ymm9, %ymm8
	vmovdqu	736(%rsp), %ymm9
	vpaddd	%ymm9, %ymm8, %ymm8
	vmovdqu	512(%rsp), %ymm9
	vpaddd	%ymm9, %ymm8, %ymm8
	vmovdqu	672(%rsp), %ymm9
	vpsrld	$17, %ymm9, %ymm10
	vpslld	$15, %ymm9, %ymm11
	vpxor	%ymm11, %ymm10, %ymm10
	vpsrld	$19, %ymm9, %ymm11
	vpslld	$13, %ymm9, %ymm12
	vpxor	%ymm12, %ymm11, %ymm11
	vpxor	%ymm11, %ymm10, %ymm10
	vpsrld	$10, %ymm9, %ymm9
	vpxor	%ymm9, %ymm10, %ymm9
	vpaddd	%ymm9, %ymm8, %ymm8
	vmovdqu	%ymm8, 736(%rsp)
Lhg_avx2_sha256_x8$1:
	vmovdqu	256(%rsp), %ymm8
	leaq	glob_data + 32(%rip), %rcx
	vpbroadcastd	(%rcx,%rax,4), %ymm9
	vpaddd	%ymm8, %ymm9, %ymm8
	vpaddd	%ymm7, %ymm8, %ymm7
	vpxor	%ymm6, %ymm5, %ymm8
	vpand	%ymm4, %ymm8, %ymm8
	vpxor	%ymm6, %ymm8, %ymm8
	vpaddd	%ymm8, %ymm7, %ymm7
	vpsrld	$6, %ymm4, %ymm8
	vpslld	$26, %ymm4, %ymm9
	vpxor	%ymm9, %ymm8, %ymm8
	vpsrld	$11, %ymm4, %ymm9
	vpslld	$21, %ymm4, %ymm10
	vpxor	%ymm10, %ymm9, %ymm9
	vpxor	%ymm9, %ymm8, %ymm8
	vpsrld	$25, %ymm4, %ymm9
	vpslld	$7, %ymm4, %ymm10
	vpxor	%ymm10, %ymm9, %ymm9
	vpxor	%ymm9, %ymm8, %ymm8
	vpaddd	%ymm8, %ymm7, %ymm8
	vpaddd	%ymm8, %ymm3, %ymm7
	vpxor	%ymm1, %ymm0, %ymm9
	vpand	%ymm2, %ymm9, %ymm9
	vpand	%ymm1, %ymm0, %ymm3
	vpxor	%ymm3, %ymm9, %ymm3
	vpaddd	%ymm3, %ymm8, %ymm3
	vpsrld	$2, %ymm0, %ymm8
	vpslld	$30, %ymm0, %ymm9
	vpxor	%ymm9, %ymm8, %ymm8
	vpsrld	$13, %ymm0, %ymm9
	vpslld	$19, %ymm0, %ymm10
	vpxor	%ymm10, %ymm9, %ymm9
	vpxor	%ymm9, %ymm8, %ymm8
	vpsrld	$22, %ymm0, %ymm9
	vpslld	$10, %ymm0, %ymm10
	vpxor	%ymm10, %ymm9, %ymm9
	vpxor	%ymm9, %ymm8, %ymm8
	vpaddd	%ymm8, %ymm3, %ymm3
	vmovdqu	288(%rsp), %ymm8
	leaq	glob_data + 32(%rip), %rcx
	vpbroadcastd	4(%rcx,%rax,4), %ymm9
	vpaddd	%ymm8, %ymm9, %ymm8
	vpaddd	%ymm6, %ymm8, %ymm6
	vpxor	%ymm5, %ymm4, %ymm8
	vpand	%ymm7, %ymm8, %ymm8
	vpxor	%ymm5, %ymm8, %ymm8
	vpaddd	%ymm8, %ymm6, %ymm6
	vpsrld	$6, %ymm7, %ymm8
	vpslld	$26, %ymm7, %ymm9
	vpxor	%ymm9, %ymm8, %ymm8
	vpsrld	$11, %ymm7, %ymm9
	vpslld	$21, %ymm7, %ymm10
	vpxor	%ymm10, %ymm9, %ymm9
	vpxor	%ymm9, %ymm8, %ymm8
	vpsrld	$25, %ymm7, %ymm9
	vpslld	$7, %ymm7, %ymm10
	vpxor	%ymm10, %ymm9, %ymm9
	vpxor	%ymm9, %ymm8, %ymm8
	vpaddd	%ymm8, %ymm6, %ymm6
	vpaddd	%ymm6, %ymm2, %ymm2
	vpxor	%ymm0, %ymm3, %ymm8
	vpand	%ymm1, %ymm8, %ymm8
	vpand	%ymm0, %ymm3, %ymm9
	vpxor	%ymm9, %ymm8, %ymm8
	vpaddd	%ymm8, %ymm6, %ymm6
	vpsrld	$2, %ymm3, %ymm8
	vpslld	$30, %ymm3, %ymm9
	vpxor	%ymm9, %ymm8, %ymm8
	vpsrld	$13, %ymm3, %ymm9
	vpslld	$19, %ymm3, %ymm10
	vpxor	%ymm10, %ymm9, %ymm9
	vpxor	%ymm9, %ymm8, %ymm8
	vpsrld	$22, %ymm3, %ymm9
	vpslld	$10, %ymm3, %ymm10
	vpxor	%ymm10, %ymm9, %ymm9
	vpxor	%ymm9, %ymm8, %ymm8
	vpaddd	%ymm8, %ymm6, %ymm6
	vmovdqu	320(%rsp), %ymm8
	leaq	glob_data + 32(%rip), %rcx
	vpbroadcastd	8(%rcx,%rax,4), %ymm9
	vpaddd	%ymm8, %ymm9, %ymm8
	vpaddd	%ymm5, %ymm8, %ymm5
	vpxor	%ymm4, %ymm7, %ymm8
	vpand	%ymm2, %ymm8, %ymm8
	vpxor	%ymm4, %ymm8, %ymm8
	vpaddd	%ymm8, %ymm5, %ymm5
	vpsrld	$6, %ymm2, %ymm8
	vpslld	$26, %ymm2, %ymm9
	vpxor	%ymm9, %ymm8, %ymm8
	vpsrld	$11, %ymm2, %ymm9
	vpslld	$21, %ymm2, %ymm10
	vpxor	%ymm10, %ymm9, %ymm9
	vpxor	%ymm9, %ymm8, %ymm8
	vpsrld	$25, %ymm2, %ymm9
	vpslld	$7, %ymm2, %ymm10
	vpxor	%ymm10, %ymm9, %ymm9
	vpxor	%ymm9, %ymm8, %ymm8
	vpaddd	%ymm8, %ymm5, %ymm5
	vpaddd	%ymm5, %ymm1, %ymm1
	vpxor	%ymm3, %ymm6, %ymm8
	vpand	%ymm0, %ymm8, %ymm8
	vpand	%ymm3, %ymm6, %ymm9
	vpxor	%ymm9, %ymm8, %ymm8
	vpaddd	%ymm8, %ymm5, %ymm5
	vpsrld	$2, %ymm6, %ymm8
	vpslld	$30, %ymm6, %ymm9
	vpxor	%ymm9, %ymm8, %ymm8
	vpsrld	$13, %ymm6, %ymm9
	vpslld	$19, %ymm6, %ymm10
	vpxor	%ymm10, %ymm9, %ymm9
	vpxor	%ymm9, %ymm8, %ymm8
	vpsrld	$22, %ymm6, %ymm9
	vpslld	$10, %ymm6, %ymm10
	vpxor	%ymm10, %ymm9, %ymm9
	vpxor	%ymm9, %ymm8, %ymm8
	vpaddd	%ymm8, %ymm5, %ymm5
	vmovdqu	352(%rsp), %ymm8
	leaq	glob_data + 32(%rip), %rcx
	vpbroadcastd	12(%rcx,%rax,4), %ymm9
	vpaddd	%ymm8, %ymm9, %ymm8
	vpaddd	%ymm4, %ymm8, %ymm4
	vpxor	%ymm7, %ymm2, %ymm8
	vpand	%ymm1, %ymm8, %ymm8
	vpxor	%ymm7, %ymm8, %ymm8
	vpaddd	%ymm8, %ymm4, %ymm4
	vpsrld	$6, %ymm1, %ymm8
	vpslld	$26, %ymm1, %ymm9
	vpxor	%ymm9, %ymm8, %ymm8
	vpsrld	$11, %ymm1, %ymm9
	vpslld	$21, %ymm1, %ymm10
	vpxor	%ymm10, %ymm9, %ymm9
	vpxor	%ymm9, %ymm8, %ymm8
	vpsrld	$25, %ymm1, %ymm9
	vpslld	$7, %ymm1, %ymm10
	vpxor	%ymm10, %ymm9, %ymm9
	vpxor	%ymm9, %ymm8, %ymm8
	vpaddd	%ymm8, %ymm4, %ymm4
	vpaddd	%ymm4, %ymm0, %ymm0
	vpxor	%ymm6, %ymm5, %ymm8
	vpand	%ymm3, %ymm8, %ymm8
	vpand	%ymm6, %ymm5, %ymm9
	vpxor	%ymm9, %ymm8, %ymm8
	vpaddd	%ymm8, %ymm4, %ymm4
	vpsrld	$2, %ymm5, %ymm8
	vpslld	$30, %ymm5, %ymm9
	vpxor	%ymm9, %ymm8, %ymm8
	vpsrld	$13, %ymm5, %ymm9
	vpslld	$19, %ymm5, %ymm10
	vpxor	%ymm10, %ymm9, %ymm9
	vpxor	%ymm9, %ymm8, %ymm8
	vpsrld	$22, %ymm5, %ymm9
	vpslld	$10, %ymm5, %ymm10
	vpxor	%ymm10, %ymm9, %ymm9
	vpxor	%ymm9, %ymm8, %ymm8
	vpaddd	%ymm8, %ymm4, %ymm4
	vmovdqu	384(%rsp), %ymm8
	leaq	glob_data + 32(%rip), %rcx
	vpbroadcastd	16(%rcx,%rax,4), %ymm9
	vpaddd	%ymm8, %ymm9, %ymm8
	vpaddd	%ymm7, %ymm8, %ymm7
	vpxor	%ymm2, %ymm1, %ymm8
	vpand	%ymm0, %ymm8, %ymm8
	vpxor	%ymm2, %ymm8, %ymm8
	vpaddd	%ymm8, %ymm7, %ymm7
	vpsrld	$6, %ymm0, %ymm8
	vpslld	$26, %ymm0, %ymm9
	vpxor	%ymm9, %ymm8, %ymm8
	vpsrld	$11, %ymm0, %ymm9
	vpslld	$21, %ymm0, %ymm10
	vpxor	%ymm10, %ymm9, %ymm9
	vpxor	%ymm9, %ymm8, %ymm8
	vpsrld	$25, %ymm0, %ymm9
	vpslld	$7, %ymm0, %ymm10
	vpxor	%ymm10, %ymm9, %ymm9
	vpxor	%ymm9, %ymm8, %ymm8
	vpaddd	%ymm8, %ymm7, %ymm7
	vpaddd	%ymm7, %ymm3, %ymm3
	vpxor	%ymm5, %ymm4, %ymm8
	vpand	%ymm6, %ymm8, %ymm8
	vpand	%ymm5, %ymm4, %ymm9
	vpxor	%ymm9, %ymm8, %ymm8
	vpaddd	%ymm8, %ymm7, %ymm7
	vpsrld	$2, %ymm4, %ymm8
	vpslld	$30, %ymm4, %ymm9
	vpxor	%ymm9, %ymm8, %ymm8
	vpsrld	$13, %ymm4, %ymm9
	vpslld	$19, %ymm4, %ymm10
	vpxor	%ymm10, %ymm9, %ymm9
	vpxor	%ymm9, %ymm8, %ymm8
	vpsrld	$22, %ymm4, %ymm9
	vpslld	$10, %ymm4, %ymm10
	vpxor	%ymm10, %ymm9, %ymm9
	vpxor	%ymm9, %ymm8, %ymm8
	vpaddd	%ymm8, %ymm7, %ymm7
	vmovdqu	416(%rsp), %ymm8
	leaq	glob_data + 32(%rip), %rcx
	vpbroadcastd	20(%rcx,%rax,4), %ymm9
	vpaddd	%ymm8, %ymm9, %ymm8
	vpaddd	%ymm2, %ymm8, %ymm2
	vpxor	%ymm1, %ymm0, %ymm8
	vpand	%ymm3, %ymm8, %ymm8
	vpxor	%ymm1, %ymm8, %ymm8
	vpaddd	%ymm8, %ymm2, %ymm2
	vpsrld	$6, %ymm3, %ymm8
	vpslld	$26, %ymm3, %ymm9
	vpxor	%ymm9, %ymm8, %ymm8
	vpsrld	$11, %ymm3, %ymm9
	vpslld	$21, %ymm3, %ymm10
	vpxor	%ymm10, %ymm9, %ymm9
	vpxor	%ymm9, %ymm8, %ymm8
	vpsrld	$25, %ymm3, %ymm9
	vpslld	$7, %ymm3, %ymm10
	vpxor	%ymm10, %ymm9, %ymm9
	vpxor	%ymm9, %ymm8, %ymm8
	vpaddd	%ymm8, %ymm2, %ymm2
	vpaddd	%ymm2, %ymm6, %ymm6
	vpxor	%ymm4, %ymm7, %ymm8
	vpand	%ymm5, %ymm8, %ymm8
	vpand	%ymm4, %ymm7, %ymm9
	vpxor	%ymm9, %ymm8, %ymm8
	vpaddd	%ymm8, %ymm2, %ymm2
	vpsrld	$2, %ymm7, %ymm8
	vpslld	$30, %ymm7, %ymm9
	vpxor	%ymm9, %ymm8, %ymm8
	vpsrld	$13, %ymm7, %ymm9
	vpslld	$19, %ymm7, %ymm10
	vpxor	%ymm10, %ymm9, %ymm9
	vpxor	%ymm9, %ymm8, %ymm8
	vpsrld	$22, %ymm7, %ymm9
	vpslld	$10, %ymm7, %ymm10
	vpxor	%ymm10, %ymm9, %ymm9
	vpxor	%ymm9, %ymm8, %ymm8
	vpaddd	%ymm8, %ymm2, %ymm2
	vmovdqu	448(%rsp), %ymm8
	leaq	glob_data + 32(%rip), %rcx
	vpbroadcastd	24(%rcx,%rax,4), %ymm9
	vpaddd	%ymm8, %ymm9, %ymm8
	vpaddd	%ymm1, %ymm8, %ymm1
	vpxor	%ymm0, %ymm3, %ymm8
	vpand	%ymm6, %ymm8, %ymm8
	vpxor	%ymm0, %ymm8, %ymm8
	vpaddd	%ymm8, %ymm1, %ymm1
	vpsrld	$6, %ymm6, %ymm8
	vpslld	$26, %ymm6, %ymm9
	vpxor	%ymm9, %ymm8, %ymm8
	vpsrld	$11, %ymm6, %ymm9
	vpslld	$21, %ymm6, %ymm10
	vpxor	%ymm10, %ymm9, %ymm9
	vpxor	%ymm9, %ymm8, %ymm8
	vpsrld	$25, %ymm6, %ymm9
	vpslld	$7, %ymm6, %ymm10
	vpxor	%ymm10, %ymm9, %ymm9
	vpxor	%ymm9, %ymm8, %ymm8
	vpaddd	%ymm8, %ymm1, %ymm1
	vpaddd	%ymm1, %ymm5, %ymm5
	vpxor	%ymm7, %ymm2, %ymm8
	vpand	%ymm4, %ymm8, %ymm8
	vpand	%ymm7, %ymm2, %ymm9
	vpxor	%ymm9, %ymm8, %ymm8
	vpaddd	%ymm8, %ymm1, %ymm1
	vpsrld	$2, %ymm2, %ymm8
	vpslld	$30, %ymm2, %ymm9
	vpxor	%ymm9, %ymm8, %ymm8
	vpsrld	$13, %ymm2, %ymm9
	vpslld	$19, %ymm2, %ymm10
	vpxor	%ymm10, %ymm9, %ymm9
	vpxor	%ymm9, %ymm8, %ymm8
	vpsrld	$22, %ymm2, %ymm9
	vpslld	$10, %ymm2, %ymm10
	vpxor	%ymm10, %ymm9, %ymm9
	vpxor	%ymm9, %ymm8, %ymm8
	vpaddd	%ymm8, %ymm1, %ymm1
	vmovdqu	480(%rsp), %ymm8
	leaq	glob_data + 32(%rip), %rcx
	vpbroadcastd	28(%rcx,%rax,4), %ymm9
	vpaddd	%ymm8, %ymm9, %ymm8
	vpaddd	%ymm0, %ymm8, %ymm0
	vpxor	%ymm3, %ymm6, %ymm8
	vpand	%ymm5, %ymm8, %ymm8
	vpxor	%ymm3, %ymm8, %ymm8
	vpaddd	%ymm8, %ymm0, %ymm0
	vpsrld	$6, %ymm5, %ymm8
	vpslld	$26, %ymm5, %ymm9
	vpxor	%ymm9, %ymm8, %ymm8
	vpsrld	$11, %ymm5, %ymm9
	vpslld	$21, %ymm5, %ymm10
	vpxor	%ymm10, %ymm9, %ymm9
	vpxor	%ymm9, %ymm8, %ymm8
	vpsrld	$25, %ymm5, %ymm9
	vpslld	$7, %ymm5, %ymm10
	vpxor	%ymm10, %ymm9, %ymm9
	vpxor	%ymm9, %ymm8, %ymm8
	vpaddd	%ymm8, %ymm0, %ymm0
	vpaddd	%ymm0, %ymm4, %ymm4
	vpxor	%ymm2, %ymm1, %ymm8
	vpand	%ymm7, %ymm8, %ymm8
	vpand	%ymm2, %ymm1, %ymm9
	vpxor	%ymm9, %ymm8, %ymm8
	vpaddd	%ymm8, %ymm0, %ymm0
	vpsrld	$2, %ymm1, %ymm8
	vpslld	$30, %ymm1, %ymm9
	vpxor	%ymm9, %ymm8, %ymm8
	vpsrld	$13, %ymm1, %ymm9
	vpslld	$19, %ymm1, %ymm10
	vpxor	%ymm10, %ymm9, %ymm9
	vpxor	%ymm9, %ymm8, %ymm8
	vpsrld	$22, %ymm1, %ymm9
	vpslld	$10, %ymm1, %ymm10
	vpxor	%ymm10, %ymm9, %ymm9
	vpxor	%ymm9, %ymm8, %ymm8
	vpaddd	%ymm8, %ymm0, %ymm0
	vmovdqu	512(%rsp), %ymm8
	leaq	glob_data + 32(%rip), %rcx
	vpbroadcastd	32(%rcx,%rax,4), %ymm9
	vpaddd	%ymm8, %ymm9, %ymm8
	vpaddd	%ymm3, %ymm8, %ymm3
	vpxor	%ymm6, %ymm5, %ymm8
	vpand	%ymm4, %ymm8, %ymm8
	vpxor	%ymm6, %ymm8, %ymm8
	vpaddd	%ymm8, %ymm3, %ymm3
	vpsrld	$6, %ymm4, %ymm8
	vpslld	$26, %ymm4, %ymm9
	vpxor	%ymm9, %ymm8, %ymm8
	vpsrld	$11, %ymm4, %ymm9
	vpslld	$21, %ymm4, %ymm10
	vpxor	%ymm10, %ymm9, %ymm9
	vpxor	%ymm9, %ymm8, %ymm8
	vpsrld	$25, %ymm4, %ymm9
	vpslld	$7, %ymm4, %ymm10
	vpxor	%ymm10, %ymm9, %ymm9
	vpxor	%ymm9, %ymm8, %ymm8
	vpaddd	%ymm8, %ymm3, %ymm8
	vpaddd	%ymm8, %ymm7, %ymm3
	vpxor	%ymm1, %ymm0, %ymm9
	vpand	%ymm2, %ymm9, %ymm9
	vpand	%ymm1, %ymm0, %ymm7
	vpxor	%ymm7, %ymm9, %ymm7
	vpaddd	%ymm7, %ymm8, %ymm7
	vpsrld	$2, %ymm0, %ymm8
	vpslld	$30, %ymm0, %ymm9
	vpxor	%ymm9, %ymm8, %ymm8
	vpsrld	$13, %ymm0, %ymm9
	vpslld	$19, %ymm0, %ymm10
	vpxor	%ymm10, %ymm9, %ymm9
	vpxor	%ymm9, %ymm8, %ymm8
	vpsrld	$22, %ymm0, %ymm9
	vpslld	$10, %ymm0, %ymm10
	vpxor	%ymm10, %ymm9, %ymm9
	vpxor	%ymm9, %ymm8, %ymm8
	vpaddd	%ymm8, %ymm7, %ymm7
	vmovdqu	544(%rsp), %ymm8
	leaq	glob_data + 32(%rip), %rcx
	vpbroadcastd	36(%rcx,%rax,4), %ymm9
	vpaddd	%ymm8, %ymm9, %ymm8
	vpaddd	%ymm6, %ymm8, %ymm6
	vpxor	%ymm5, %ymm4, %ymm8
	vpand	%ymm3, %ymm8, %ymm8
	vpxor	%ymm5, %ymm8, %ymm8
	vpaddd	%ymm8, %ymm6, %ymm6
	vpsrld	$6, %ymm3, %ymm8
	vpslld	$26, %ymm3, %ymm9
	vpxor	%ymm9, %ymm8, %ymm8
	vpsrld	$11, %ymm3, %ymm9
	vpslld	$21, %ymm3, %ymm10
	vpxor	%ymm10, %ymm9, %ymm9
	vpxor	%ymm9, %ymm8, %ymm8
	vpsrld	$25, %ymm3, %ymm9
	vpslld	$7, %ymm3, %ymm10
	vpxor	%ymm10, %ymm9, %ymm9
	vpxor	%ymm9, %ymm8, %ymm8
	vpaddd	%ymm8, %ymm6, %ymm8
	vpaddd	%ymm8, %ymm2, %ymm6
	vpxor	%ymm0, %ymm7, %ymm9
	vpand	%ymm1, %ymm9, %ymm9
	vpand	%ymm0, %ymm7, %ymm2
	vpxor	%ymm2, %ymm9, %ymm2
	vpaddd	%ymm2, %ymm8, %ymm2
	vpsrld	$2, %ymm7, %ymm8
	vpslld	$30, %ymm7, %ymm9
	vpxor	%ymm9, %ymm8, %ymm8
	vpsrld	$13, %ymm7, %ymm9
	vpslld	$19, %ymm7, %ymm10
	vpxor	%ymm10, %ymm9, %ymm9
	vpxor	%ymm9, %ymm8, %ymm8
	vpsrld	$22, %ymm7, %ymm9
	vpslld	$10, %ymm7, %ymm10
	vpxor	%ymm10, %ymm9, %ymm9
	vpxor	%ymm9, %ymm8, %ymm8
	vpaddd	%ymm8, %ymm2, %ymm2
	vmovdqu	576(%rsp), %ymm8
	leaq	glob_data + 32(%rip), %rcx
	vpbroadcastd	40(%rcx,%rax,4), %ymm9
	vpaddd	%ymm8, %ymm9, %ymm8
	vpaddd	%ymm5, %ymm8, %ymm5
	vpxor	%ymm4, %ymm3, %ymm8
	vpand	%ymm6, %ymm8, %ymm8
	vpxor	%ymm4, %ymm8, %ymm8
	vpaddd	%ymm8, %ymm5, %ymm5
	vpsrld	$6, %ymm6, %ymm8
	vpslld	$26, %ymm6, %ymm9
	vpxor	%ymm9, %ymm8, %ymm8
	vpsrld	$11, %ymm6, %ymm9
	vpslld	$21, %ymm6, %ymm10
	vpxor	%ymm10, %ymm9, %ymm9
	vpxor	%ymm9, %ymm8, %ymm8
	vpsrld	$25, %ymm6, %ymm9
	vpslld	$7, %ymm6, %ymm10
	vpxor	%ymm10, %ymm9, %ymm9
	vpxor	%ymm9, %ymm8, %ymm8
	vpaddd	%ymm8, %ymm5, %ymm8
	vpaddd	%ymm8, %ymm1, %ymm5
	vpxor	%ymm7, %ymm2, %ymm9
	vpand	%ymm0, %ymm9, %ymm9
	vpand	%ymm7, %ymm2, %ymm1
	vpxor	%ymm1, %ymm9, %ymm1
	vpaddd	%ymm1, %ymm8, %ymm1
	vpsrld	$2, %ymm2, %ymm8
	vpslld	$30, %ymm2, %ymm9
	vpxor	%ymm9, %ymm8, %ymm8
	vpsrld	$13, %ymm2, %ymm9
	vpslld	$19, %ymm2, %ymm10
	vpxor	%ymm10, %ymm9, %ymm9
	vpxor	%ymm9, %ymm8, %ymm8
	vpsrld	$22, %ymm2, %ymm9
	vpslld	$10, %ymm2, %ymm10
	vpxor	%ymm10, %ymm9, %ymm9
	vpxor	%ymm9, %ymm8, %ymm8
	vpaddd	%ymm8, %ymm1, %ymm1
	vmovdqu	608(%rsp), %ymm8
	leaq	glob_data + 32(%rip), %rcx
	vpbroadcastd	44(%rcx,%rax,4), %ymm9
	vpaddd	%ymm8, %ymm9, %ymm8
	vpaddd	%ymm4, %ymm8, %ymm4
	vpxor	%ymm3, %ymm6, %ymm8
	vpand	%ymm5, %ymm8, %ymm8
	vpxor	%ymm3, %ymm8, %ymm8
	vpaddd	%ymm8, %ymm4, %ymm4
	vpsrld	$6, %ymm5, %ymm8
	vpslld	$26, %ymm5, %ymm9
	vpxor	%ymm9, %ymm8, %ymm8
	vpsrld	$11, %ymm5, %ymm9
	vpslld	$21, %ymm5, %ymm10
	vpxor	%ymm10, %ymm9, %ymm9
	vpxor	%ymm9, %ymm8, %ymm8
	vpsrld	$25, %ymm5, %ymm9
	vpslld	$7, %ymm5, %ymm10
	vpxor	%ymm10, %ymm9, %ymm9
	vpxor	%ymm9, %ymm8, %ymm8
	vpaddd	%ymm8, %ymm4, %ymm8
	vpaddd	%ymm8, %ymm0, %ymm4
	vpxor	%ymm2, %ymm1, %ymm9
	vpand	%ymm7, %ymm9, %ymm9
	vpand	%ymm2, %ymm1, %ymm0
	vpxor	%ymm0, %ymm9, %ymm0
	vpaddd	%ymm0, %ymm8, %ymm0
	vpsrld	$2, %ymm1, %ymm8
	vpslld	$30, %ymm1, %ymm9
	vpxor	%ymm9, %ymm8, %ymm8
	vpsrld	$13, %ymm1, %ymm9
	vpslld	$19, %ymm1, %ymm10
	vpxor	%ymm10, %ymm9, %ymm9
	vpxor	%ymm9, %ymm8, %ymm8
	vpsrld	$22, %ymm1, %ymm9
	vpslld	$10, %ymm1, %ymm10
	vpxor	%ymm10, %ymm9, %ymm9
	vpxor	%ymm9, %ymm8, %ymm8
	vpaddd	%ymm8, %ymm0, %ymm0
	vmovdqu	640(%rsp), %ymm8
	leaq	glob_data + 32(%rip), %rcx
	vpbroadcastd	48(%rcx,%rax,4), %ymm9
	vpaddd	%ymm8, %ymm9, %ymm8
	vpaddd	%ymm3, %ymm8, %ymm3
	vpxor	%ymm6, %ymm5, %ymm8
	vpand	%ymm4, %ymm8, %ymm8
	vpxor	%ymm6, %ymm8, %ymm8
	vpaddd	%ymm8, %ymm3, %ymm3
	vpsrld	$6, %ymm4, %ymm8
	vpslld	$26, %ymm4, %ymm9
	vpxor	%ymm9, %ymm8, %ymm8
	vpsrld	$11, %ymm4, %ymm9
	vpslld	$21, %ymm4, %ymm10
	vpxor	%ymm10, %ymm9, %ymm9
	vpxor	%ymm9, %ymm8, %ymm8
	vpsrld	$25, %ymm4, %ymm9
	vpslld	$7, %ymm4, %ymm10
	vpxor	%ymm10, %ymm9, %ymm9
	vpxor	%ymm9, %ymm8, %ymm8
	vpaddd	%ymm8, %ymm3, %ymm3
	vpaddd	%ymm3, %ymm7, %ymm7
	vpxor	%ymm1, %ymm0, %ymm8
	vpand	%ymm2, %ymm8, %ymm8
	vpand	%ymm1, %ymm0, %ymm9
	vpxor	%ymm9, %ymm8, %ymm8
	vpaddd	%ymm8, %ymm3, %ymm3
	vpsrld	$2, %ymm0, %ymm8
	vpslld	$30, %ymm0, %ymm9
	vpxor	%ymm9, %ymm8, %ymm8
	vpsrld	$13, %ymm0, %ymm9
	vpslld	$19, %ymm0, %ymm10
	vpxor	%ymm10, %ymm9, %ymm9
	vpxor	%ymm9, %ymm8, %ymm8
	vpsrld	$22, %ymm0, %ymm9
	vpslld	$10, %ymm0, %ymm10
	vpxor	%ymm10, %ymm9, %ymm9
	vpxor	%ymm9, %ymm8, %ymm8
	vpaddd	%ymm8, %ymm3, %ymm3
	vmovdqu	672(%rsp), %ymm8
	leaq	glob_data + 32(%rip), %rcx
	vpbroadcastd	52(%rcx,%rax,4), %ymm9
	vpaddd	%ymm8, %ymm9, %ymm8
	vpaddd	%ymm6, %ymm8, %ymm6
	vpxor	%ymm5, %ymm4, %ymm8
	vpand	%ymm7, %ymm8, %ymm8
	vpxor	%ymm5, %ymm8, %ymm8
	vpaddd	%ymm8, %ymm6, %ymm6
	vpsrld	$6, %ymm7, %ymm8
	vpslld	$26, %ymm7, %ymm9
	vpxor	%ymm9, %ymm8, %ymm8
	vpsrld	$11, %ymm7, %ymm9
	vpslld	$21, %ymm7, %ymm10
	vpxor	%ymm10, %ymm9, %ymm9
	vpxor	%ymm9, %ymm8, %ymm8
	vpsrld	$25, %ymm7, %ymm9
	vpslld	$7, %ymm7, %ymm10
	vpxor	%ymm10, %ymm9, %ymm9
	vpxor	%ymm9, %ymm8, %ymm8
	vpaddd	%ymm8, %ymm6, %ymm8
	vpaddd	%ymm8, %ymm2, %ymm6
	vpxor	%ymm0, %ymm3, %ymm9
	vpand	%ymm1, %ymm9, %ymm9
	vpand	%ymm0, %ymm3, %ymm2
	vpxor	%ymm2, %ymm9, %ymm2
	vpaddd	%ymm2, %ymm8, %ymm2
	vpsrld	$2, %ymm3, %ymm8
	vpslld	$30, %ymm3, %ymm9
	vpxor	%ymm9, %ymm8, %ymm8
	vpsrld	$13, %ymm3, %ymm9
	vpslld	$19, %ymm3, %ymm10
	vpxor	%ymm10, %ymm9, %ymm9
	vpxor	%ymm9, %ymm8, %ymm8
	vpsrld	$22, %ymm3, %ymm9
	vpslld	$10, %ymm3, %ymm10
	vpxor	%ymm10, %ymm9, %ymm9
	vpxor	%ymm9, %ymm8, %ymm8
	vpaddd	%ymm8, %ymm2, %ymm2
	vmovdqu	704(%rsp), %ymm8
	leaq	glob_data + 32(%rip), %rcx
	vpbroadcastd	56(%rcx,%rax,4), %ymm9
	vpaddd	%ymm8, %ymm9, %ymm8
	vpaddd	%ymm5, %ymm8, %ymm5
	vpxor	%ymm4, %ymm7, %ymm8
	vpand	%ymm6, %ymm8, %ymm8
	vpxor	%ymm4, %ymm8, %ymm8
	vpaddd	%ymm8, %ymm5, %ymm5
	vpsrld	$6, %ymm6, %ymm8
	vpslld	$26, %ymm6, %ymm9
	vpxor	%ymm9, %ymm8, %ymm8
	vpsrld	$11, %ymm6, %ymm9
	vpslld	$21, %ymm6, %ymm10
	vpxor	%ymm10, %ymm9, %ymm9
	vpxor	%ymm9, %ymm8, %ymm8
	vpsrld	$25, %ymm6, %ymm9
	vpslld	$7, %ymm6, %ymm10
	vpxor	%ymm10, %ymm9, %ymm9
	vpxor	%ymm9, %ymm8, %ymm8
	vpaddd	%ymm8, %ymm5, %ymm8
	vpaddd	%ymm8, %ymm1, %ymm5
	vpxor	%ymm3, %ymm2, %ymm9
	vpand	%ymm0, %ymm9, %ymm9
	vpand	%ymm3, %ymm2, %ymm1
	vpxor	%ymm1, %ymm9, %ymm1
	vpaddd	%ymm1, %ymm8, %ymm1
	vpsrld	$2, %ymm2, %ymm8
	vpslld	$30, %ymm2, %ymm9
	vpxor	%ymm9, %ymm8, %ymm8
	vpsrld	$13, %ymm2, %ymm9
	vpslld	$19, %ymm2, %ymm10
	vpxor	%ymm10, %ymm9, %ymm9
	vpxor	%ymm9, %ymm8, %ymm8
	vpsrld	$22, %ymm2, %ymm9
	vpslld	$10, %ymm2, %ymm10
	vpxor	%ymm10, %ymm9, %ymm9
	vpxor	%ymm9, %ymm8, %ymm8
	vpaddd	%ymm8, %ymm1, %ymm1
	vmovdqu	736(%rsp), %ymm8
	leaq	glob_data + 32(%rip), %rcx
	vpbroadcastd	60(%rcx,%rax,4), %ymm9
	vpaddd	%ymm8, %ymm9, %ymm8
	vpaddd	%ymm4, %ymm8, %ymm4
	vpxor	%ymm7, %ymm6, %ymm8
	vpand	%ymm5, %ymm8, %ymm8
	vpxor	%ymm7, %ymm8, %ymm8
	vpaddd	%ymm8, %ymm4, %ymm4
	vpsrld	$6, %ymm5, %ymm8
	vpslld	$26, %ymm5, %ymm9
	vpxor	%ymm9, %ymm8, %ymm8
	vpsrld	$11, %ymm5, %ymm9
	vpslld	$21, %ymm5, %ymm10
	vpxor	%ymm10, %ymm9, %ymm9
	vpxor	%ymm9, %ymm8, %ymm8
	vpsrld	$25, %ymm5, %ymm9
	vpslld	$7, %ymm5, %ymm10
	vpxor	%ymm10, %ymm9, %ymm9
	vpxor	%ymm9, %ymm8, %ymm8
	vpaddd	%ymm8, %ymm4, %ymm8
	vpaddd	%ymm8, %ymm0, %ymm4
	vpxor	%ymm2, %ymm1, %ymm9
	vpand	%ymm3, %ymm9, %ymm9
	vpand	%ymm2, %ymm1, %ymm0
	vpxor	%ymm0, %ymm9, %ymm0
	vpaddd	%ymm0, %ymm8, %ymm0
	vpsrld	$2, %ymm1, %ymm8
	vpslld	$30, %ymm1, %ymm9
	vpxor	%ymm9, %ymm8, %ymm8
	vpsrld	$13, %ymm1, %ymm9
	vpslld	$19, %ymm1, %ymm10
	vpxor	%ymm10, %ymm9, %ymm9
	vpxor	%ymm9, %ymm8, %ymm8
	vpsrld	$22, %ymm1, %ymm9
	vpslld	$10, %ymm1, %ymm10
	vpxor	%ymm10, %ymm9, %ymm9
	vpxor	%ymm9, %ymm8, %ymm8
	vpaddd	%ymm8, %ymm0, %ymm0
	addq	$16, %rax
	cmpq	$48, %rax
	jbe 	Lhg_avx2_sha256_x8$2
	vmovdqu	(%rsp), %ymm8
	vpaddd	%ymm0, %ymm8, %ymm0
	vmovdqu	32(%rsp), %ymm8
	vpaddd	%ymm1, %ymm8, %ymm1
	vmovdqu	64(%rsp), %ymm8
	vpaddd	%ymm2, %ymm8, %ymm2
	vmovdqu	96(%rsp), %ymm8
	vpaddd	%ymm3, %ymm8, %ymm3
	vpunpckldq	%ymm1, %ymm0, %ymm8
	vpunpckhdq	%ymm1, %ymm0, %ymm0
	vpunpckldq	%ymm3, %ymm2, %ymm1
	vpunpckhdq	%ymm3, %ymm2, %ymm2
	vpunpcklqdq	%ymm1, %ymm8, %ymm3
	vpunpckhqdq	%ymm1, %ymm8, %ymm1
	vpunpcklqdq	%ymm2, %ymm0, %ymm8
	vpunpckhqdq	%ymm2, %ymm0, %ymm0
	vpshufb	glob_data + 0(%rip), %ymm3, %ymm2
	vextracti128	$0, %ymm2, %xmm3
	vmovdqu	%xmm3, (%rdi)
	vextracti128	$1, %ymm2, %xmm3
	vmovdqu	%xmm3, 128(%rdi)
	vpshufb	glob_data + 0(%rip), %ymm1, %ymm2
	vextracti128	$0, %ymm2, %xmm3
	vmovdqu	%xmm3, 32(%rdi)
	vextracti128	$1, %ymm2, %xmm3
	vmovdqu	%xmm3, 160(%rdi)
	vpshufb	glob_data + 0(%rip), %ymm8, %ymm2
	vextracti128	$0, %ymm2, %xmm3
	vmovdqu	%xmm3, 64(%rdi)
	vextracti128	$1, %ymm2, %xmm3
	vmovdqu	%xmm3, 192(%rdi)
	vpshufb	glob_data + 0(%rip), %ymm0, %ymm2
	vextracti128	$0, %ymm2, %xmm3
	vmovdqu	%xmm3, 96(%rdi)
	vextracti128	$1, %ymm2, %xmm3
	vmovdqu	%xmm3, 224(%rdi)
	vmovdqu	128(%rsp), %ymm0
	vpaddd	%ymm4, %ymm0, %ymm0
	vmovdqu	160(%rsp), %ymm1
	vpaddd	%ymm5, %ymm1, %ymm1
	vmovdqu	192(%rsp), %ymm2
	vpaddd	%ymm6, %ymm2, %ymm2
	vmovdqu	224(%rsp), %ymm3
	vpaddd	%ymm7, %ymm3, %ymm3
	vpunpckldq	%ymm1, %ymm0, %ymm4
	vpunpckhdq	%ymm1, %ymm0, %ymm0
	vpunpckldq	%ymm3, %ymm2, %ymm1
	vpunpckhdq	%ymm3, %ymm2, %ymm2
	vpunpcklqdq	%ymm1, %ymm4, %ymm3
	vpunpckhqdq	%ymm1, %ymm4, %ymm1
	vpunpcklqdq	%ymm2, %ymm0, %ymm4
	vpunpckhqdq	%ymm2, %ymm0, %ymm0
	vpshufb	glob_data + 0(%rip), %ymm3, %ymm2
	vextracti128	$0, %ymm2, %xmm3
	vmovdqu	%xmm3, 16(%rdi)
	vextracti128	$1, %ymm2, %xmm3
	vmovdqu	%xmm3, 144(%rdi)
	vpshufb	glob_data + 0(%rip), %ymm1, %ymm2
	vextracti128	$0, %ymm2, %xmm3
	vmovdqu	%xmm3, 48(%rdi)
	vextracti128	$1, %ymm2, %xmm3
	vmovdqu	%xmm3, 176(%rdi)
	vpshufb	glob_data + 0(%rip), %ymm4, %ymm2
	vextracti128	$0, %ymm2, %xmm3
	vmovdqu	%xmm3, 80(%rdi)
	vextracti128	$1, %ymm2, %xmm3
	vmovdqu	%xmm3, 208(%rdi)
	vpshufb	glob_data + 0(%rip), %ymm0, %ymm2
	vextracti128	$0, %ymm2, %xmm3
	vmovdqu	%xmm3, 112(%rdi)
	vextracti128	$1, %ymm2, %xmm3
	vmovdqu	%xmm3, 240(%rdi)
	movq	%r10, %rsp
	movq	%rsp, %rsi
	vpxor	%ymm2, %ymm2, %ymm2
	andq	$-32, %rsp
	subq	$768, %rsp
	vmovdqu	%ymm2, 736(%rsp)
	vmovdqu	%ymm2, 704(%rsp)
	vmovdqu	%ymm2, 672(%rsp)
	vmovdqu	%ymm2, 640(%rsp)
	vmovdqu	%ymm2, 608(%rsp)
	vmovdqu	%ymm2, 576(%rsp)
	vmovdqu	%ymm2, 544(%rsp)
	vmovdqu	%ymm2, 512(%rsp)
	vmovdqu	%ymm2, 480(%rsp)
	vmovdqu	%ymm2, 448(%rsp)
	vmovdqu	%ymm2, 416(%rsp)
	vmovdqu	%ymm2, 384(%rsp)
	vmovdqu	%ymm2, 352(%rsp)
	vmovdqu	%ymm2, 320(%rsp)
	vmovdqu	%ymm2, 288(%rsp)
	vmovdqu	%ymm2, 256(%rsp)
	vmovdqu	%ymm2, 224(%rsp)
	vmovdqu	%ymm2, 192(%rsp)
	vmovdqu	%ymm2, 160(%rsp)
	vmovdqu	%ymm2, 128(%rsp)
	vmovdqu	%ymm2, 96(%rsp)
	vmovdqu	%ymm2, 64(%rsp)
	vmovdqu	%ymm2, 32(%rsp)
	vmovdqu	%ymm2, (%rsp)
	movq	%rsi, %rsp
	ret
	.data
	.p2align	5
glob_data:
G$BIG_ENDIAN:
	.byte	  3,   2,   1,   0,   7,   6,   5,   4,  11,  10,   9,   8,  15,  14,  13,  12
	.byte	  3,   2,   1,   0,   7,   6,   5,   4,  11,  10,   9,   8,  15,  14,  13,  12
G$SHA256_K:
	.byte	152,  47, 138,  66, 145,  68,  55, 113, 207, 251, 192, 181, 165, 219, 181, 233
	.byte	 91, 194,  86,  57, 241,  17, 241,  89, 164, 130,  63, 146, 213,  94,  28, 171
	.byte	152, 170,   7, 216,   1,  91, 131,  18, 190, 133,  49,  36, 195, 125,  12,  85
	.byte	116,  93, 190, 114, 254, 177, 222, 128, 167,   6, 220, 155, 116, 241, 155, 193
	.byte	193, 105, 155, 228, 134,  71, 190, 239, 198, 157, 193,  15, 204, 161,  12,  36
	.byte	111,  44, 233,  45, 170, 132, 116,  74, 220, 169, 176,  92, 218, 136, 249, 118
	.byte	 82,  81,  62, 152, 109, 198,  49, 168, 200,  39,   3, 176, 199, 127,  89, 191
	.byte	243,  11, 224, 198,  71, 145, 167, 213,  81,  99, 202,   6, 103,  41,  41,  20
	.byte	133,  10, 183,  39,  56,  33,  27,  46, 252, 109,  44,  77,  19,  13,  56,  83
	.byte	 84, 115,  10, 101, 187,  10, 106, 118,  46, 201, 194, 129, 133,  44, 114, 146
	.byte	161, 232, 191, 162,  75, 102,  26, 168, 112, 139,  75, 194, 163,  81, 108, 199
	.byte	 25, 232, 146, 209,  36,   6, 153, 214, 133,  53,  14, 244, 112, 160, 106,  16
	.byte	 22, 193, 164,  25,   8, 108,  55,  30,  76, 119,  72,  39, 181, 188, 176,  52
	.byte	179,  12,  28,  57,  74, 170, 216,  78,  79, 202, 156,  91, 243, 111,  46, 104
	.byte	238, 130, 143, 116, 111,  99, 165, 120,  20, 120, 200, 132,   8,   2, 199, 140
	.byte	250, 255, 190, 144, 235, 108,  80, 164, 247, 163, 249, 190, 242, 120, 113, 198
	.ident	"Jasmin Compiler 2026.03.2"
	.section	".note.GNU-stack", "", %progbits
