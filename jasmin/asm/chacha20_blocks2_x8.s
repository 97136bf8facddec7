/* Generated from jasmin/chacha20_blocks2_x8.jazz by jasminc 2026.03.2 through `make asm`. Do not edit. */
	.att_syntax
	.text
	.p2align	5
	.global	hg_avx2_chacha20_blocks2_x8
	.type	hg_avx2_chacha20_blocks2_x8, %function
hg_avx2_chacha20_blocks2_x8:
	movq	%rsp, %r10
	leaq	-2112(%rsp), %rsp
	andq	$-32, %rsp
	lfence
	movq	$0, %rax
	vmovdqu	glob_data + 32(%rip), %ymm0
	vmovdqu	glob_data + 0(%rip), %ymm1
	vmovdqu	glob_data + 96(%rip), %ymm5
	vmovdqu	%ymm5, (%rsp)
	vmovdqu	glob_data + 128(%rip), %ymm5
	vmovdqu	%ymm5, 32(%rsp)
	vmovdqu	%ymm5, 1632(%rsp)
	vmovdqu	glob_data + 160(%rip), %ymm5
	vmovdqu	%ymm5, 64(%rsp)
	vmovdqu	%ymm5, 1664(%rsp)
	vmovdqu	glob_data + 192(%rip), %ymm5
	vmovdqu	%ymm5, 96(%rsp)
	vmovdqu	%ymm5, 1696(%rsp)
	vmovdqu	(%rsi), %ymm5
	vmovdqu	%ymm5, 128(%rsp)
	vmovdqu	32(%rsi), %ymm5
	vmovdqu	%ymm5, 160(%rsp)
	vmovdqu	%ymm5, 1760(%rsp)
	vmovdqu	64(%rsi), %ymm5
	vmovdqu	%ymm5, 192(%rsp)
	vmovdqu	%ymm5, 1792(%rsp)
	vmovdqu	96(%rsi), %ymm5
	vmovdqu	%ymm5, 224(%rsp)
	vmovdqu	%ymm5, 1824(%rsp)
	vmovdqu	128(%rsi), %ymm5
	vmovdqu	%ymm5, 256(%rsp)
	vmovdqu	160(%rsi), %ymm5
	vmovdqu	%ymm5, 288(%rsp)
	vmovdqu	%ymm5, 1888(%rsp)
	vmovdqu	192(%rsi), %ymm5
	vmovdqu	%ymm5, 320(%rsp)
	vmovdqu	%ymm5, 1920(%rsp)
	vmovdqu	224(%rsi), %ymm5
	vmovdqu	%ymm5, 352(%rsp)
	vmovdqu	%ymm5, 1952(%rsp)
	vmovdqu	256(%rsi), %ymm5
	vmovdqu	%ymm5, 384(%rsp)
	vmovdqu	288(%rsi), %ymm5
	vmovdqu	%ymm5, 416(%rsp)
	vmovdqu	%ymm5, 2016(%rsp)
	vmovdqu	320(%rsi), %ymm5
	vmovdqu	%ymm5, 448(%rsp)
	vmovdqu	%ymm5, 2048(%rsp)
	vmovdqu	352(%rsi), %ymm5
	vmovdqu	%ymm5, 480(%rsp)
	vmovdqu	%ymm5, 2080(%rsp)
	vmovdqu	1760(%rsp), %ymm5
	vmovdqu	1792(%rsp), %ymm6
	vmovdqu	1824(%rsp), %ymm7
	vpaddd	1632(%rsp), %ymm5, %ymm8
	vpaddd	1664(%rsp), %ymm6, %ymm9
	vpaddd	1696(%rsp), %ymm7, %ymm10
	vpxor	2016(%rsp), %ymm8, %ymm11
	vpxor	2048(%rsp), %ymm9, %ymm12
	vpxor	2080(%rsp), %ymm10, %ymm13
	vpshufb	%ymm0, %ymm11, %ymm11
	vpshufb	%ymm0, %ymm12, %ymm12
	vpshufb	%ymm0, %ymm13, %ymm13
	vpaddd	1888(%rsp), %ymm11, %ymm2
	vpaddd	1920(%rsp), %ymm12, %ymm3
	vpaddd	1952(%rsp), %ymm13, %ymm4
	vpxor	%ymm2, %ymm5, %ymm5
	vpxor	%ymm3, %ymm6, %ymm6
	vpxor	%ymm4, %ymm7, %ymm7
	vpsrld	$20, %ymm5, %ymm14
	vpslld	$12, %ymm5, %ymm5
	vpor	%ymm14, %ymm5, %ymm5
	vpsrld	$20, %ymm6, %ymm14
	vpslld	$12, %ymm6, %ymm6
	vpor	%ymm14, %ymm6, %ymm6
	vpsrld	$20, %ymm7, %ymm14
	vpslld	$12, %ymm7, %ymm7
	vpor	%ymm14, %ymm7, %ymm7
	vpaddd	%ymm5, %ymm8, %ymm8
	vpaddd	%ymm6, %ymm9, %ymm9
	vpaddd	%ymm7, %ymm10, %ymm10
	vpxor	%ymm8, %ymm11, %ymm11
	vpxor	%ymm9, %ymm12, %ymm12
	vpxor	%ymm10, %ymm13, %ymm13
	vpshufb	%ymm1, %ymm11, %ymm11
	vpshufb	%ymm1, %ymm12, %ymm12
	vpshufb	%ymm1, %ymm13, %ymm13
	vpaddd	%ymm11, %ymm2, %ymm2
	vpaddd	%ymm12, %ymm3, %ymm3
	vpaddd	%ymm13, %ymm4, %ymm4
	vpxor	%ymm2, %ymm5, %ymm5
	vpxor	%ymm3, %ymm6, %ymm6
	vpxor	%ymm4, %ymm7, %ymm7
	vpsrld	$25, %ymm5, %ymm14
	vpslld	$7, %ymm5, %ymm5
	vpor	%ymm14, %ymm5, %ymm5
	vpsrld	$25, %ymm6, %ymm14
	vpslld	$7, %ymm6, %ymm6
	vpor	%ymm14, %ymm6, %ymm6
	vpsrld	$25, %ymm7, %ymm14
	vpslld	$7, %ymm7, %ymm7
	vpor	%ymm14, %ymm7, %ymm7
	vmovdqu	%ymm8, 1632(%rsp)
	vmovdqu	%ymm5, 1760(%rsp)
	vmovdqu	%ymm2, 1888(%rsp)
	vmovdqu	%ymm11, 2016(%rsp)
	vmovdqu	%ymm9, 1664(%rsp)
	vmovdqu	%ymm6, 1792(%rsp)
	vmovdqu	%ymm3, 1920(%rsp)
	vmovdqu	%ymm12, 2048(%rsp)
	vmovdqu	%ymm10, 1696(%rsp)
	vmovdqu	%ymm7, 1824(%rsp)
	vmovdqu	%ymm4, 1952(%rsp)
	vmovdqu	%ymm13, 2080(%rsp)
	movq	$0, %rax
Lhg_avx2_chacha20_blocks2_x8$1:
	vmovdqu	384(%rsp), %ymm5
	vmovdqu	%ymm5, 960(%rsp)
	vmovdqu	%ymm5, 512(%rsp)
	vpaddd	glob_data + 64(%rip), %ymm5, %ymm5
	vmovdqu	%ymm5, 1472(%rsp)
	vmovdqu	%ymm5, 544(%rsp)
	vpaddd	glob_data + 64(%rip), %ymm5, %ymm5
	vmovdqu	%ymm5, 384(%rsp)
	vmovdqu	(%rsp), %ymm5
	vmovdqu	%ymm5, 576(%rsp)
	vmovdqu	%ymm5, 1088(%rsp)
	vmovdqu	128(%rsp), %ymm5
	vmovdqu	%ymm5, 704(%rsp)
	vmovdqu	%ymm5, 1216(%rsp)
	vmovdqu	256(%rsp), %ymm5
	vmovdqu	%ymm5, 832(%rsp)
	vmovdqu	%ymm5, 1344(%rsp)
	vmovdqu	704(%rsp), %ymm5
	vmovdqu	1216(%rsp), %ymm6
	vpaddd	576(%rsp), %ymm5, %ymm8
	vpaddd	1088(%rsp), %ymm6, %ymm9
	vpxor	960(%rsp), %ymm8, %ymm11
	vpxor	1472(%rsp), %ymm9, %ymm12
	vpshufb	%ymm0, %ymm11, %ymm11
	vpshufb	%ymm0, %ymm12, %ymm12
	vpaddd	832(%rsp), %ymm11, %ymm2
	vpaddd	1344(%rsp), %ymm12, %ymm3
	vpxor	%ymm2, %ymm5, %ymm5
	vpxor	%ymm3, %ymm6, %ymm6
	vpsrld	$20, %ymm5, %ymm14
	vpslld	$12, %ymm5, %ymm5
	vpor	%ymm14, %ymm5, %ymm5
	vpsrld	$20, %ymm6, %ymm14
	vpslld	$12, %ymm6, %ymm6
	vpor	%ymm14, %ymm6, %ymm6
	vpaddd	%ymm5, %ymm8, %ymm8
	vpaddd	%ymm6, %ymm9, %ymm9
	vpxor	%ymm8, %ymm11, %ymm11
	vpxor	%ymm9, %ymm12, %ymm12
	vpshufb	%ymm1, %ymm11, %ymm11
	vpshufb	%ymm1, %ymm12, %ymm12
	vpaddd	%ymm11, %ymm2, %ymm2
	vpaddd	%ymm12, %ymm3, %ymm3
	vpxor	%ymm2, %ymm5, %ymm5
	vpxor	%ymm3, %ymm6, %ymm6
	vpsrld	$25, %ymm5, %ymm14
	vpslld	$7, %ymm5, %ymm5
	vpor	%ymm14, %ymm5, %ymm5
	vpsrld	$25, %ymm6, %ymm14
	vpslld	$7, %ymm6, %ymm6
	vpor	%ymm14, %ymm6, %ymm6
	vmovdqu	%ymm8, 576(%rsp)
	vmovdqu	%ymm5, 704(%rsp)
	vmovdqu	%ymm2, 832(%rsp)
	vmovdqu	%ymm11, 960(%rsp)
	vmovdqu	%ymm9, 1088(%rsp)
	vmovdqu	%ymm6, 1216(%rsp)
	vmovdqu	%ymm3, 1344(%rsp)
	vmovdqu	%ymm12, 1472(%rsp)
	vmovdqu	1760(%rsp), %ymm5
	vmovdqu	1792(%rsp), %ymm6
	vpaddd	576(%rsp), %ymm5, %ymm8
	vpaddd	1632(%rsp), %ymm6, %ymm9
	vpxor	2080(%rsp), %ymm8, %ymm11
	vpxor	960(%rsp), %ymm9, %ymm12
	vpshufb	%ymm0, %ymm11, %ymm11
	vpshufb	%ymm0, %ymm12, %ymm12
	vpaddd	1920(%rsp), %ymm11, %ymm2
	vpaddd	1952(%rsp), %ymm12, %ymm3
	vpxor	%ymm2, %ymm5, %ymm5
	vpxor	%ymm3, %ymm6, %ymm6
	vpsrld	$20, %ymm5, %ymm14
	vpslld	$12, %ymm5, %ymm5
	vpor	%ymm14, %ymm5, %ymm5
	vpsrld	$20, %ymm6, %ymm14
	vpslld	$12, %ymm6, %ymm6
	vpor	%ymm14, %ymm6, %ymm6
	vpaddd	%ymm5, %ymm8, %ymm8
	vpaddd	%ymm6, %ymm9, %ymm9
	vpxor	%ymm8, %ymm11, %ymm11
	vpxor	%ymm9, %ymm12, %ymm12
	vpshufb	%ymm1, %ymm11, %ymm11
	vpshufb	%ymm1, %ymm12, %ymm12
	vpaddd	%ymm11, %ymm2, %ymm2
	vpaddd	%ymm12, %ymm3, %ymm3
	vpxor	%ymm2, %ymm5, %ymm5
	vpxor	%ymm3, %ymm6, %ymm6
	vpsrld	$25, %ymm5, %ymm14
	vpslld	$7, %ymm5, %ymm5
	vpor	%ymm14, %ymm5, %ymm5
	vpsrld	$25, %ymm6, %ymm14
	vpslld	$7, %ymm6, %ymm6
	vpor	%ymm14, %ymm6, %ymm6
	vmovdqu	%ymm8, 576(%rsp)
	vmovdqu	%ymm5, 736(%rsp)
	vmovdqu	%ymm2, 896(%rsp)
	vmovdqu	%ymm11, 1056(%rsp)
	vmovdqu	%ymm9, 608(%rsp)
	vmovdqu	%ymm6, 768(%rsp)
	vmovdqu	%ymm3, 928(%rsp)
	vmovdqu	%ymm12, 960(%rsp)
	vmovdqu	1824(%rsp), %ymm5
	vmovdqu	704(%rsp), %ymm6
	vpaddd	1664(%rsp), %ymm5, %ymm8
	vpaddd	1696(%rsp), %ymm6, %ymm9
	vpxor	2016(%rsp), %ymm8, %ymm11
	vpxor	2048(%rsp), %ymm9, %ymm12
	vpshufb	%ymm0, %ymm11, %ymm11
	vpshufb	%ymm0, %ymm12, %ymm12
	vpaddd	832(%rsp), %ymm11, %ymm2
	vpaddd	1888(%rsp), %ymm12, %ymm3
	vpxor	%ymm2, %ymm5, %ymm5
	vpxor	%ymm3, %ymm6, %ymm6
	vpsrld	$20, %ymm5, %ymm14
	vpslld	$12, %ymm5, %ymm5
	vpor	%ymm14, %ymm5, %ymm5
	vpsrld	$20, %ymm6, %ymm14
	vpslld	$12, %ymm6, %ymm6
	vpor	%ymm14, %ymm6, %ymm6
	vpaddd	%ymm5, %ymm8, %ymm8
	vpaddd	%ymm6, %ymm9, %ymm9
	vpxor	%ymm8, %ymm11, %ymm11
	vpxor	%ymm9, %ymm12, %ymm12
	vpshufb	%ymm1, %ymm11, %ymm11
	vpshufb	%ymm1, %ymm12, %ymm12
	vpaddd	%ymm11, %ymm2, %ymm2
	vpaddd	%ymm12, %ymm3, %ymm3
	vpxor	%ymm2, %ymm5, %ymm5
	vpxor	%ymm3, %ymm6, %ymm6
	vpsrld	$25, %ymm5, %ymm14
	vpslld	$7, %ymm5, %ymm5
	vpor	%ymm14, %ymm5, %ymm5
	vpsrld	$25, %ymm6, %ymm14
	vpslld	$7, %ymm6, %ymm6
	vpor	%ymm14, %ymm6, %ymm6
	vmovdqu	%ymm8, 640(%rsp)
	vmovdqu	%ymm5, 800(%rsp)
	vmovdqu	%ymm2, 832(%rsp)
	vmovdqu	%ymm11, 992(%rsp)
	vmovdqu	%ymm9, 672(%rsp)
	vmovdqu	%ymm6, 704(%rsp)
	vmovdqu	%ymm3, 864(%rsp)
	vmovdqu	%ymm12, 1024(%rsp)
	vmovdqu	1760(%rsp), %ymm5
	vmovdqu	1792(%rsp), %ymm6
	vpaddd	1088(%rsp), %ymm5, %ymm8
	vpaddd	1632(%rsp), %ymm6, %ymm9
	vpxor	2080(%rsp), %ymm8, %ymm11
	vpxor	1472(%rsp), %ymm9, %ymm12
	vpshufb	%ymm0, %ymm11, %ymm11
	vpshufb	%ymm0, %ymm12, %ymm12
	vpaddd	1920(%rsp), %ymm11, %ymm2
	vpaddd	1952(%rsp), %ymm12, %ymm3
	vpxor	%ymm2, %ymm5, %ymm5
	vpxor	%ymm3, %ymm6, %ymm6
	vpsrld	$20, %ymm5, %ymm14
	vpslld	$12, %ymm5, %ymm5
	vpor	%ymm14, %ymm5, %ymm5
	vpsrld	$20, %ymm6, %ymm14
	vpslld	$12, %ymm6, %ymm6
	vpor	%ymm14, %ymm6, %ymm6
	vpaddd	%ymm5, %ymm8, %ymm8
	vpaddd	%ymm6, %ymm9, %ymm9
	vpxor	%ymm8, %ymm11, %ymm11
	vpxor	%ymm9, %ymm12, %ymm12
	vpshufb	%ymm1, %ymm11, %ymm11
	vpshufb	%ymm1, %ymm12, %ymm12
	vpaddd	%ymm11, %ymm2, %ymm2
	vpaddd	%ymm12, %ymm3, %ymm3
	vpxor	%ymm2, %ymm5, %ymm5
	vpxor	%ymm3, %ymm6, %ymm6
	vpsrld	$25, %ymm5, %ymm14
	vpslld	$7, %ymm5, %ymm5
	vpor	%ymm14, %ymm5, %ymm5
	vpsrld	$25, %ymm6, %ymm14
	vpslld	$7, %ymm6, %ymm6
	vpor	%ymm14, %ymm6, %ymm6
	vmovdqu	%ymm8, 1088(%rsp)
	vmovdqu	%ymm5, 1248(%rsp)
	vmovdqu	%ymm2, 1408(%rsp)
	vmovdqu	%ymm11, 1568(%rsp)
	vmovdqu	%ymm9, 1120(%rsp)
	vmovdqu	%ymm6, 1280(%rsp)
	vmovdqu	%ymm3, 1440(%rsp)
	vmovdqu	%ymm12, 1472(%rsp)
	vmovdqu	1824(%rsp), %ymm5
	vmovdqu	1216(%rsp), %ymm6
	vpaddd	1664(%rsp), %ymm5, %ymm8
	vpaddd	1696(%rsp), %ymm6, %ymm9
	vpxor	2016(%rsp), %ymm8, %ymm11
	vpxor	2048(%rsp), %ymm9, %ymm12
	vpshufb	%ymm0, %ymm11, %ymm11
	vpshufb	%ymm0, %ymm12, %ymm12
	vpaddd	1344(%rsp), %ymm11, %ymm2
	vpaddd	1888(%rsp), %ymm12, %ymm3
	vpxor	%ymm2, %ymm5, %ymm5
	vpxor	%ymm3, %ymm6, %ymm6
	vpsrld	$20, %ymm5, %ymm14
	vpslld	$12, %ymm5, %ymm5
	vpor	%ymm14, %ymm5, %ymm5
	vpsrld	$20, %ymm6, %ymm14
	vpslld	$12, %ymm6, %ymm6
	vpor	%ymm14, %ymm6, %ymm6
	vpaddd	%ymm5, %ymm8, %ymm8
	vpaddd	%ymm6, %ymm9, %ymm9
	vpxor	%ymm8, %ymm11, %ymm11
	vpxor	%ymm9, %ymm12, %ymm12
	vpshufb	%ymm1, %ymm11, %ymm11
	vpshufb	%ymm1, %ymm12, %ymm12
	vpaddd	%ymm11, %ymm2, %ymm2
	vpaddd	%ymm12, %ymm3, %ymm3
	vpxor	%ymm2, %ymm5, %ymm5
	vpxor	%ymm3, %ymm6, %ymm6
	vpsrld	$25, %ymm5, %ymm14
	vpslld	$7, %ymm5, %ymm5
	vpor	%ymm14, %ymm5, %ymm5
	vpsrld	$25, %ymm6, %ymm14
	vpslld	$7, %ymm6, %ymm6
	vpor	%ymm14, %ymm6, %ymm6
	vmovdqu	%ymm8, 1152(%rsp)
	vmovdqu	%ymm5, 1312(%rsp)
	vmovdqu	%ymm2, 1344(%rsp)
	vmovdqu	%ymm11, 1504(%rsp)
	vmovdqu	%ymm9, 1184(%rsp)
	vmovdqu	%ymm6, 1216(%rsp)
	vmovdqu	%ymm3, 1376(%rsp)
	vmovdqu	%ymm12, 1536(%rsp)
	movq	$2, %rcx
	jmp 	Lhg_avx2_chacha20_blocks2_x8$2
Lhg_avx2_chacha20_blocks2_x8$3:
	vmovdqu	736(%rsp), %ymm5
	vmovdqu	768(%rsp), %ymm6
	vpaddd	576(%rsp), %ymm5, %ymm8
	vpaddd	608(%rsp), %ymm6, %ymm9
	vpxor	1056(%rsp), %ymm8, %ymm11
	vpxor	960(%rsp), %ymm9, %ymm12
	vpshufb	%ymm0, %ymm11, %ymm11
	vpshufb	%ymm0, %ymm12, %ymm12
	vpaddd	896(%rsp), %ymm11, %ymm2
	vpaddd	928(%rsp), %ymm12, %ymm3
	vpxor	%ymm2, %ymm5, %ymm5
	vpxor	%ymm3, %ymm6, %ymm6
	vpsrld	$20, %ymm5, %ymm14
	vpslld	$12, %ymm5, %ymm5
	vpor	%ymm14, %ymm5, %ymm5
	vpsrld	$20, %ymm6, %ymm14
	vpslld	$12, %ymm6, %ymm6
	vpor	%ymm14, %ymm6, %ymm6
	vpaddd	%ymm5, %ymm8, %ymm8
	vpaddd	%ymm6, %ymm9, %ymm9
	vpxor	%ymm8, %ymm11, %ymm11
	vpxor	%ymm9, %ymm12, %ymm12
	vpshufb	%ymm1, %ymm11, %ymm11
	vpshufb	%ymm1, %ymm12, %ymm12
	vpaddd	%ymm11, %ymm2, %ymm2
	vpaddd	%ymm12, %ymm3, %ymm3
	vpxor	%ymm2, %ymm5, %ymm5
	vpxor	%ymm3, %ymm6, %ymm6
	vpsrld	$25, %ymm5, %ymm14
	vpslld	$7, %ymm5, %ymm5
	vpor	%ymm14, %ymm5, %ymm5
	vpsrld	$25, %ymm6, %ymm14
	vpslld	$7, %ymm6, %ymm6
	vpor	%ymm14, %ymm6, %ymm6
	vmovdqu	%ymm8, 576(%rsp)
	vmovdqu	%ymm5, 736(%rsp)
	vmovdqu	%ymm2, 896(%rsp)
	vmovdqu	%ymm11, 1056(%rsp)
	vmovdqu	%ymm9, 608(%rsp)
	vmovdqu	%ymm6, 768(%rsp)
	vmovdqu	%ymm3, 928(%rsp)
	vmovdqu	%ymm12, 960(%rsp)
	vmovdqu	800(%rsp), %ymm5
	vmovdqu	704(%rsp), %ymm6
	vpaddd	640(%rsp), %ymm5, %ymm8
	vpaddd	672(%rsp), %ymm6, %ymm9
	vpxor	992(%rsp), %ymm8, %ymm11
	vpxor	1024(%rsp), %ymm9, %ymm12
	vpshufb	%ymm0, %ymm11, %ymm11
	vpshufb	%ymm0, %ymm12, %ymm12
	vpaddd	832(%rsp), %ymm11, %ymm2
	vpaddd	864(%rsp), %ymm12, %ymm3
	vpxor	%ymm2, %ymm5, %ymm5
	vpxor	%ymm3, %ymm6, %ymm6
	vpsrld	$20, %ymm5, %ymm14
	vpslld	$12, %ymm5, %ymm5
	vpor	%ymm14, %ymm5, %ymm5
	vpsrld	$20, %ymm6, %ymm14
	vpslld	$12, %ymm6, %ymm6
	vpor	%ymm14, %ymm6, %ymm6
	vpaddd	%ymm5, %ymm8, %ymm8
	vpaddd	%ymm6, %ymm9, %ymm9
	vpxor	%ymm8, %ymm11, %ymm11
	vpxor	%ymm9, %ymm12, %ymm12
	vpshufb	%ymm1, %ymm11, %ymm11
	vpshufb	%ymm1, %ymm12, %ymm12
	vpaddd	%ymm11, %ymm2, %ymm2
	vpaddd	%ymm12, %ymm3, %ymm3
	vpxor	%ymm2, %ymm5, %ymm5
	vpxor	%ymm3, %ymm6, %ymm6
	vpsrld	$25, %ymm5, %ymm14
	vpslld	$7, %ymm5, %ymm5
	vpor	%ymm14, %ymm5, %ymm5
	vpsrld	$25, %ymm6, %ymm14
	vpslld	$7, %ymm6, %ymm6
	vpor	%ymm14, %ymm6, %ymm6
	vmovdqu	%ymm8, 640(%rsp)
	vmovdqu	%ymm5, 800(%rsp)
	vmovdqu	%ymm2, 832(%rsp)
	vmovdqu	%ymm11, 992(%rsp)
	vmovdqu	%ymm9, 672(%rsp)
	vmovdqu	%ymm6, 704(%rsp)
	vmovdqu	%ymm3, 864(%rsp)
	vmovdqu	%ymm12, 1024(%rsp)
	vmovdqu	1248(%rsp), %ymm5
	vmovdqu	1280(%rsp), %ymm6
	vpaddd	1088(%rsp), %ymm5, %ymm8
	vpaddd	1120(%rsp), %ymm6, %ymm9
	vpxor	1568(%rsp), %ymm8, %ymm11
	vpxor	1472(%rsp), %ymm9, %ymm12
	vpshufb	%ymm0, %ymm11, %ymm11
	vpshufb	%ymm0, %ymm12, %ymm12
	vpaddd	1408(%rsp), %ymm11, %ymm2
	vpaddd	1440(%rsp), %ymm12, %ymm3
	vpxor	%ymm2, %ymm5, %ymm5
	vpxor	%ymm3, %ymm6, %ymm6
	vpsrld	$20, %ymm5, %ymm14
	vpslld	$12, %ymm5, %ymm5
	vpor	%ymm14, %ymm5, %ymm5
	vpsrld	$20, %ymm6, %ymm14
	vpslld	$12, %ymm6, %ymm6
	vpor	%ymm14, %ymm6, %ymm6
	vpaddd	%ymm5, %ymm8, %ymm8
	vpaddd	%ymm6, %ymm9, %ymm9
	vpxor	%ymm8, %ymm11, %ymm11
	vpxor	%ymm9, %ymm12, %ymm12
	vpshufb	%ymm1, %ymm11, %ymm11
	vpshufb	%ymm1, %ymm12, %ymm12
	vpaddd	%ymm11, %ymm2, %ymm2
	vpaddd	%ymm12, %ymm3, %ymm3
	vpxor	%ymm2, %ymm5, %ymm5
	vpxor	%ymm3, %ymm6, %ymm6
	vpsrld	$25, %ymm5, %ymm14
	vpslld	$7, %ymm5, %ymm5
	vpor	%ymm14, %ymm5, %ymm5
	vpsrld	$25, %ymm6, %ymm14
	vpslld	$7, %ymm6, %ymm6
	vpor	%ymm14, %ymm6, %ymm6
	vmovdqu	%ymm8, 1088(%rsp)
	vmovdqu	%ymm5, 1248(%rsp)
	vmovdqu	%ymm2, 1408(%rsp)
	vmovdqu	%ymm11, 1568(%rsp)
	vmovdqu	%ymm9, 1120(%rsp)
	vmovdqu	%ymm6, 1280(%rsp)
	vmovdqu	%ymm3, 1440(%rsp)
	vmovdqu	%ymm12, 1472(%rsp)
	vmovdqu	1312(%rsp), %ymm5
	vmovdqu	1216(%rsp), %ymm6
	vpaddd	1152(%rsp), %ymm5, %ymm8
	vpaddd	1184(%rsp), %ymm6, %ymm9
	vpxor	1504(%rsp), %ymm8, %ymm11
	vpxor	1536(%rsp), %ymm9, %ymm12
	vpshufb	%ymm0, %ymm11, %ymm11
	vpshufb	%ymm0, %ymm12, %ymm12
	vpaddd	1344(%rsp), %ymm11, %ymm2
	vpaddd	1376(%rsp), %ymm12, %ymm3
	vpxor	%ymm2, %ymm5, %ymm5
	vpxor	%ymm3, %ymm6, %ymm6
	vpsrld	$20, %ymm5, %ymm14
	vpslld	$12, %ymm5, %ymm5
	vpor	%ymm14, %ymm5, %ymm5
	vpsrld	$20, %ymm6, %ymm14
	vpslld	$12, %ymm6, %ymm6
	vpor	%ymm14, %ymm6, %ymm6
	vpaddd	%ymm5, %ymm8, %ymm8
	vpaddd	%ymm6, %ymm9, %ymm9
	vpxor	%ymm8, %ymm11, %ymm11
	vpxor	%ymm9, %ymm12, %ymm12
	vpshufb	%ymm1, %ymm11, %ymm11
	vpshufb	%ymm1, %ymm12, %ymm12
	vpaddd	%ymm11, %ymm2, %ymm2
	vpaddd	%ymm12, %ymm3, %ymm3
	vpxor	%ymm2, %ymm5, %ymm5
	vpxor	%ymm3, %ymm6, %ymm6
	vpsrld	$25, %ymm5, %ymm14
	vpslld	$7, %ymm5, %ymm5
	vpor	%ymm14, %ymm5, %ymm5
	vpsrld	$25, %ymm6, %ymm14
	vpslld	$7, %ymm6, %ymm6
	vpor	%ymm14, %ymm6, %ymm6
	vmovdqu	%ymm8, 1152(%rsp)
	vmovdqu	%ymm5, 1312(%rsp)
	vmovdqu	%ymm2, 1344(%rsp)
	vmovdqu	%ymm11, 1504(%rsp)
	vmovdqu	%ymm9, 1184(%rsp)
	vmovdqu	%ymm6, 1216(%rsp)
	vmovdqu	%ymm3, 1376(%rsp)
	vmovdqu	%ymm12, 1536(%rsp)
Lhg_avx2_chacha20_blocks2_x8$2:
	vmovdqu	704(%rsp), %ymm5
	vmovdqu	736(%rsp), %ymm6
	vpaddd	576(%rsp), %ymm5, %ymm8
	vpaddd	608(%rsp), %ymm6, %ymm9
	vpxor	960(%rsp), %ymm8, %ymm11
	vpxor	992(%rsp), %ymm9, %ymm12
	vpshufb	%ymm0, %ymm11, %ymm11
	vpshufb	%ymm0, %ymm12, %ymm12
	vpaddd	832(%rsp), %ymm11, %ymm2
	vpaddd	864(%rsp), %ymm12, %ymm3
	vpxor	%ymm2, %ymm5, %ymm5
	vpxor	%ymm3, %ymm6, %ymm6
	vpsrld	$20, %ymm5, %ymm14
	vpslld	$12, %ymm5, %ymm5
	vpor	%ymm14, %ymm5, %ymm5
	vpsrld	$20, %ymm6, %ymm14
	vpslld	$12, %ymm6, %ymm6
	vpor	%ymm14, %ymm6, %ymm6
	vpaddd	%ymm5, %ymm8, %ymm8
	vpaddd	%ymm6, %ymm9, %ymm9
	vpxor	%ymm8, %ymm11, %ymm11
	vpxor	%ymm9, %ymm12, %ymm12
	vpshufb	%ymm1, %ymm11, %ymm11
	vpshufb	%ymm1, %ymm12, %ymm12
	vpaddd	%ymm11, %ymm2, %ymm2
	vpaddd	%ymm12, %ymm3, %ymm3
	vpxor	%ymm2, %ymm5, %ymm5
	vpxor	%ymm3, %ymm6, %ymm6
	vpsrld	$25, %ymm5, %ymm14
	vpslld	$7, %ymm5, %ymm5
	vpor	%ymm14, %ymm5, %ymm5
	vpsrld	$25, %ymm6, %ymm14
	vpslld	$7, %ymm6, %ymm6
	vpor	%ymm14, %ymm6, %ymm6
	vmovdqu	%ymm8, 576(%rsp)
	vmovdqu	%ymm5, 704(%rsp)
	vmovdqu	%ymm2, 832(%rsp)
	vmovdqu	%ymm11, 960(%rsp)
	vmovdqu	%ymm9, 608(%rsp)
	vmovdqu	%ymm6, 736(%rsp)
	vmovdqu	%ymm3, 864(%rsp)
	vmovdqu	%ymm12, 992(%rsp)
	vmovdqu	768(%rsp), %ymm5
	vmovdqu	800(%rsp), %ymm6
	vpaddd	640(%rsp), %ymm5, %ymm8
	vpaddd	672(%rsp), %ymm6, %ymm9
	vpxor	1024(%rsp), %ymm8, %ymm11
	vpxor	1056(%rsp), %ymm9, %ymm12
	vpshufb	%ymm0, %ymm11, %ymm11
	vpshufb	%ymm0, %ymm12, %ymm12
	vpaddd	896(%rsp), %ymm11, %ymm2
	vpaddd	928(%rsp), %ymm12, %ymm3
	vpxor	%ymm2, %ymm5, %ymm5
	vpxor	%ymm3, %ymm6, %ymm6
	vpsrld	$20, %ymm5, %ymm14
	vpslld	$12, %ymm5, %ymm5
	vpor	%ymm14, %ymm5, %ymm5
	vpsrld	$20, %ymm6, %ymm14
	vpslld	$12, %ymm6, %ymm6
	vpor	%ymm14, %ymm6, %ymm6
	vpaddd	%ymm5, %ymm8, %ymm8
	vpaddd	%ymm6, %ymm9, %ymm9
	vpxor	%ymm8, %ymm11, %ymm11
	vpxor	%ymm9, %ymm12, %ymm12
	vpshufb	%ymm1, %ymm11, %ymm11
	vpshufb	%ymm1, %ymm12, %ymm12
	vpaddd	%ymm11, %ymm2, %ymm2
	vpaddd	%ymm12, %ymm3, %ymm3
	vpxor	%ymm2, %ymm5, %ymm5
	vpxor	%ymm3, %ymm6, %ymm6
	vpsrld	$25, %ymm5, %ymm14
	vpslld	$7, %ymm5, %ymm5
	vpor	%ymm14, %ymm5, %ymm5
	vpsrld	$25, %ymm6, %ymm14
	vpslld	$7, %ymm6, %ymm6
	vpor	%ymm14, %ymm6, %ymm6
	vmovdqu	%ymm8, 640(%rsp)
	vmovdqu	%ymm5, 768(%rsp)
	vmovdqu	%ymm2, 896(%rsp)
	vmovdqu	%ymm11, 1024(%rsp)
	vmovdqu	%ymm9, 672(%rsp)
	vmovdqu	%ymm6, 800(%rsp)
	vmovdqu	%ymm3, 928(%rsp)
	vmovdqu	%ymm12, 1056(%rsp)
	vmovdqu	1216(%rsp), %ymm5
	vmovdqu	1248(%rsp), %ymm6
	vpaddd	1088(%rsp), %ymm5, %ymm8
	vpaddd	1120(%rsp), %ymm6, %ymm9
	vpxor	1472(%rsp), %ymm8, %ymm11
	vpxor	1504(%rsp), %ymm9, %ymm12
	vpshufb	%ymm0, %ymm11, %ymm11
	vpshufb	%ymm0, %ymm12, %ymm12
	vpaddd	1344(%rsp), %ymm11, %ymm2
	vpaddd	1376(%rsp), %ymm12, %ymm3
	vpxor	%ymm2, %ymm5, %ymm5
	vpxor	%ymm3, %ymm6, %ymm6
	vpsrld	$20, %ymm5, %ymm14
	vpslld	$12, %ymm5, %ymm5
	vpor	%ymm14, %ymm5, %ymm5
	vpsrld	$20, %ymm6, %ymm14
	vpslld	$12, %ymm6, %ymm6
	vpor	%ymm14, %ymm6, %ymm6
	vpaddd	%ymm5, %ymm8, %ymm8
	vpaddd	%ymm6, %ymm9, %ymm9
	vpxor	%ymm8, %ymm11, %ymm11
	vpxor	%ymm9, %ymm12, %ymm12
	vpshufb	%ymm1, %ymm11, %ymm11
	vpshufb	%ymm1, %ymm12, %ymm12
	vpaddd	%ymm11, %ymm2, %ymm2
	vpaddd	%ymm12, %ymm3, %ymm3
	vpxor	%ymm2, %ymm5, %ymm5
	vpxor	%ymm3, %ymm6, %ymm6
	vpsrld	$25, %ymm5, %ymm14
	vpslld	$7, %ymm5, %ymm5
	vpor	%ymm14, %ymm5, %ymm5
	vpsrld	$25, %ymm6, %ymm14
	vpslld	$7, %ymm6, %ymm6
	vpor	%ymm14, %ymm6, %ymm6
	vmovdqu	%ymm8, 1088(%rsp)
	vmovdqu	%ymm5, 1216(%rsp)
	vmovdqu	%ymm2, 1344(%rsp)
	vmovdqu	%ymm11, 1472(%rsp)
	vmovdqu	%ymm9, 1120(%rsp)
	vmovdqu	%ymm6, 1248(%rsp)
	vmovdqu	%ymm3, 1376(%rsp)
	vmovdqu	%ymm12, 1504(%rsp)
	vmovdqu	1280(%rsp), %ymm5
	vmovdqu	1312(%rsp), %ymm6
	vpaddd	1152(%rsp), %ymm5, %ymm8
	vpaddd	1184(%rsp), %ymm6, %ymm9
	vpxor	1536(%rsp), %ymm8, %ymm11
	vpxor	1568(%rsp), %ymm9, %ymm12
	vpshufb	%ymm0, %ymm11, %ymm11
	vpshufb	%ymm0, %ymm12, %ymm12
	vpaddd	1408(%rsp), %ymm11, %ymm2
	vpaddd	1440(%rsp), %ymm12, %ymm3
	vpxor	%ymm2, %ymm5, %ymm5
	vpxor	%ymm3, %ymm6, %ymm6
	vpsrld	$20, %ymm5, %ymm14
	vpslld	$12, %ymm5, %ymm5
	vpor	%ymm14, %ymm5, %ymm5
	vpsrld	$20, %ymm6, %ymm14
	vpslld	$12, %ymm6, %ymm6
	vpor	%ymm14, %ymm6, %ymm6
	vpaddd	%ymm5, %ymm8, %ymm8
	vpaddd	%ymm6, %ymm9, %ymm9
	vpxor	%ymm8, %ymm11, %ymm11
	vpxor	%ymm9, %ymm12, %ymm12
	vpshufb	%ymm1, %ymm11, %ymm11
	vpshufb	%ymm1, %ymm12, %ymm12
	vpaddd	%ymm11, %ymm2, %ymm2
	vpaddd	%ymm12, %ymm3, %ymm3
	vpxor	%ymm2, %ymm5, %ymm5
	vpxor	%ymm3, %ymm6, %ymm6
	vpsrld	$25, %ymm5, %ymm14
	vpslld	$7, %ymm5, %ymm5
	vpor	%ymm14, %ymm5, %ymm5
	vpsrld	$25, %ymm6, %ymm14
	vpslld	$7, %ymm6, %ymm6
	vpor	%ymm14, %ymm6, %ymm6
	vmovdqu	%ymm8, 1152(%rsp)
	vmovdqu	%ymm5, 1280(%rsp)
	vmovdqu	%ymm2, 1408(%rsp)
	vmovdqu	%ymm11, 1536(%rsp)
	vmovdqu	%ymm9, 1184(%rsp)
	vmovdqu	%ymm6, 1312(%rsp)
	vmovdqu	%ymm3, 1440(%rsp)
	vmovdqu	%ymm12, 1568(%rsp)
	addq	$2, %rcx
	cmpq	$20, %rcx
	jb  	Lhg_avx2_chacha20_blocks2_x8$3
	vmovdqu	736(%rsp), %ymm5
	vmovdqu	768(%rsp), %ymm6
	vpaddd	576(%rsp), %ymm5, %ymm8
	vpaddd	608(%rsp), %ymm6, %ymm9
	vpxor	1056(%rsp), %ymm8, %ymm11
	vpxor	960(%rsp), %ymm9, %ymm12
	vpshufb	%ymm0, %ymm11, %ymm11
	vpshufb	%ymm0, %ymm12, %ymm12
	vpaddd	896(%rsp), %ymm11, %ymm2
	vpaddd	928(%rsp), %ymm12, %ymm3
	vpxor	%ymm2, %ymm5, %ymm5
	vpxor	%ymm3, %ymm6, %ymm6
	vpsrld	$20, %ymm5, %ymm14
	vpslld	$12, %ymm5, %ymm5
	vpor	%ymm14, %ymm5, %ymm5
	vpsrld	$20, %ymm6, %ymm14
	vpslld	$12, %ymm6, %ymm6
	vpor	%ymm14, %ymm6, %ymm6
	vpaddd	%ymm5, %ymm8, %ymm8
	vpaddd	%ymm6, %ymm9, %ymm9
	vpxor	%ymm8, %ymm11, %ymm11
	vpxor	%ymm9, %ymm12, %ymm12
	vpshufb	%ymm1, %ymm11, %ymm11
	vpshufb	%ymm1, %ymm12, %ymm12
	vpaddd	%ymm11, %ymm2, %ymm2
	vpaddd	%ymm12, %ymm3, %ymm3
	vpxor	%ymm2, %ymm5, %ymm5
	vpxor	%ymm3, %ymm6, %ymm6
	vpsrld	$25, %ymm5, %ymm14
	vpslld	$7, %ymm5, %ymm5
	vpor	%ymm14, %ymm5, %ymm5
	vpsrld	$25, %ymm6, %ymm14
	vpslld	$7, %ymm6, %ymm6
	vpor	%ymm14, %ymm6, %ymm6
	vpaddd	(%rsp), %ymm8, %ymm4
	vmovdqu	%ymm4, (%rdi,%rax)
	vpaddd	160(%rsp), %ymm5, %ymm4
	vmovdqu	%ymm4, 160(%rdi,%rax)
	vpaddd	320(%rsp), %ymm2, %ymm4
	vmovdqu	%ymm4, 320(%rdi,%rax)
	vpaddd	480(%rsp), %ymm11, %ymm4
	vmovdqu	%ymm4, 480(%rdi,%rax)
	vpaddd	32(%rsp), %ymm9, %ymm4
	vmovdqu	%ymm4, 32(%rdi,%rax)
	vpaddd	192(%rsp), %ymm6, %ymm4
	vmovdqu	%ymm4, 192(%rdi,%rax)
	vpaddd	352(%rsp), %ymm3, %ymm4
	vmovdqu	%ymm4, 352(%rdi,%rax)
	vpaddd	512(%rsp), %ymm12, %ymm4
	vmovdqu	%ymm4, 384(%rdi,%rax)
	vmovdqu	800(%rsp), %ymm5
	vmovdqu	704(%rsp), %ymm6
	vpaddd	640(%rsp), %ymm5, %ymm8
	vpaddd	672(%rsp), %ymm6, %ymm9
	vpxor	992(%rsp), %ymm8, %ymm11
	vpxor	1024(%rsp), %ymm9, %ymm12
	vpshufb	%ymm0, %ymm11, %ymm11
	vpshufb	%ymm0, %ymm12, %ymm12
	vpaddd	832(%rsp), %ymm11, %ymm2
	vpaddd	864(%rsp), %ymm12, %ymm3
	vpxor	%ymm2, %ymm5, %ymm5
	vpxor	%ymm3, %ymm6, %ymm6
	vpsrld	$20, %ymm5, %ymm14
	vpslld	$12, %ymm5, %ymm5
	vpor	%ymm14, %ymm5, %ymm5
	vpsrld	$20, %ymm6, %ymm14
	vpslld	$12, %ymm6, %ymm6
	vpor	%ymm14, %ymm6, %ymm6
	vpaddd	%ymm5, %ymm8, %ymm8
	vpaddd	%ymm6, %ymm9, %ymm9
	vpxor	%ymm8, %ymm11, %ymm11
	vpxor	%ymm9, %ymm12, %ymm12
	vpshufb	%ymm1, %ymm11, %ymm11
	vpshufb	%ymm1, %ymm12, %ymm12
	vpaddd	%ymm11, %ymm2, %ymm2
	vpaddd	%ymm12, %ymm3, %ymm3
	vpxor	%ymm2, %ymm5, %ymm5
	vpxor	%ymm3, %ymm6, %ymm6
	vpsrld	$25, %ymm5, %ymm14
	vpslld	$7, %ymm5, %ymm5
	vpor	%ymm14, %ymm5, %ymm5
	vpsrld	$25, %ymm6, %ymm14
	vpslld	$7, %ymm6, %ymm6
	vpor	%ymm14, %ymm6, %ymm6
	vpaddd	64(%rsp), %ymm8, %ymm4
	vmovdqu	%ymm4, 64(%rdi,%rax)
	vpaddd	224(%rsp), %ymm5, %ymm4
	vmovdqu	%ymm4, 224(%rdi,%rax)
	vpaddd	256(%rsp), %ymm2, %ymm4
	vmovdqu	%ymm4, 256(%rdi,%rax)
	vpaddd	416(%rsp), %ymm11, %ymm4
	vmovdqu	%ymm4, 416(%rdi,%rax)
	vpaddd	96(%rsp), %ymm9, %ymm4
	vmovdqu	%ymm4, 96(%rdi,%rax)
	vpaddd	128(%rsp), %ymm6, %ymm4
	vmovdqu	%ymm4, 128(%rdi,%rax)
	vpaddd	288(%rsp), %ymm3, %ymm4
	vmovdqu	%ymm4, 288(%rdi,%rax)
	vpaddd	448(%rsp), %ymm12, %ymm4
	vmovdqu	%ymm4, 448(%rdi,%rax)
	vmovdqu	1248(%rsp), %ymm5
	vmovdqu	1280(%rsp), %ymm6
	vpaddd	1088(%rsp), %ymm5, %ymm8
	vpaddd	1120(%rsp), %ymm6, %ymm9
	vpxor	1568(%rsp), %ymm8, %ymm11
	vpxor	1472(%rsp), %ymm9, %ymm12
	vpshufb	%ymm0, %ymm11, %ymm11
	vpshufb	%ymm0, %ymm12, %ymm12
	vpaddd	1408(%rsp), %ymm11, %ymm2
	vpaddd	1440(%rsp), %ymm12, %ymm3
	vpxor	%ymm2, %ymm5, %ymm5
	vpxor	%ymm3, %ymm6, %ymm6
	vpsrld	$20, %ymm5, %ymm14
	vpslld	$12, %ymm5, %ymm5
	vpor	%ymm14, %ymm5, %ymm5
	vpsrld	$20, %ymm6, %ymm14
	vpslld	$12, %ymm6, %ymm6
	vpor	%ymm14, %ymm6, %ymm6
	vpaddd	%ymm5, %ymm8, %ymm8
	vpaddd	%ymm6, %ymm9, %ymm9
	vpxor	%ymm8, %ymm11, %ymm11
	vpxor	%ymm9, %ymm12, %ymm12
	vpshufb	%ymm1, %ymm11, %ymm11
	vpshufb	%ymm1, %ymm12, %ymm12
	vpaddd	%ymm11, %ymm2, %ymm2
	vpaddd	%ymm12, %ymm3, %ymm3
	vpxor	%ymm2, %ymm5, %ymm5
	vpxor	%ymm3, %ymm6, %ymm6
	vpsrld	$25, %ymm5, %ymm14
	vpslld	$7, %ymm5, %ymm5
	vpor	%ymm14, %ymm5, %ymm5
	vpsrld	$25, %ymm6, %ymm14
	vpslld	$7, %ymm6, %ymm6
	vpor	%ymm14, %ymm6, %ymm6
	vpaddd	(%rsp), %ymm8, %ymm4
	vmovdqu	%ymm4, 512(%rdi,%rax)
	vpaddd	160(%rsp), %ymm5, %ymm4
	vmovdqu	%ymm4, 672(%rdi,%rax)
	vpaddd	320(%rsp), %ymm2, %ymm4
	vmovdqu	%ymm4, 832(%rdi,%rax)
	vpaddd	480(%rsp), %ymm11, %ymm4
	vmovdqu	%ymm4, 992(%rdi,%rax)
	vpaddd	32(%rsp), %ymm9, %ymm4
	vmovdqu	%ymm4, 544(%rdi,%rax)
	vpaddd	192(%rsp), %ymm6, %ymm4
	vmovdqu	%ymm4, 704(%rdi,%rax)
	vpaddd	352(%rsp), %ymm3, %ymm4
	vmovdqu	%ymm4, 864(%rdi,%rax)
	vpaddd	544(%rsp), %ymm12, %ymm4
	vmovdqu	%ymm4, 896(%rdi,%rax)
	vmovdqu	1312(%rsp), %ymm5
	vmovdqu	1216(%rsp), %ymm6
	vpaddd	1152(%rsp), %ymm5, %ymm8
	vpaddd	1184(%rsp), %ymm6, %ymm9
	vpxor	1504(%rsp), %ymm8, %ymm11
	vpxor	1536(%rsp), %ymm9, %ymm12
	vpshufb	%ymm0, %ymm11, %ymm11
	vpshufb	%ymm0, %ymm12, %ymm12
	vpaddd	1344(%rsp), %ymm11, %ymm2
	vpaddd	1376(%rsp), %ymm12, %ymm3
	vpxor	%ymm2, %ymm5, %ymm5
	vpxor	%ymm3, %ymm6, %ymm6
	vpsrld	$20, %ymm5, %ymm14
	vpslld	$12, %ymm5, %ymm5
	vpor	%ymm14, %ymm5, %ymm5
	vpsrld	$20, %ymm6, %ymm14
	vpslld	$12, %ymm6, %ymm6
	vpor	%ymm14, %ymm6, %ymm6
	vpaddd	%ymm5, %ymm8, %ymm8
	vpaddd	%ymm6, %ymm9, %ymm9
	vpxor	%ymm8, %ymm11, %ymm11
	vpxor	%ymm9, %ymm12, %ymm12
	vpshufb	%ymm1, %ymm11, %ymm11
	vpshufb	%ymm1, %ymm12, %ymm12
	vpaddd	%ymm11, %ymm2, %ymm2
	vpaddd	%ymm12, %ymm3, %ymm3
	vpxor	%ymm2, %ymm5, %ymm5
	vpxor	%ymm3, %ymm6, %ymm6
	vpsrld	$25, %ymm5, %ymm14
	vpslld	$7, %ymm5, %ymm5
	vpor	%ymm14, %ymm5, %ymm5
	vpsrld	$25, %ymm6, %ymm14
	vpslld	$7, %ymm6, %ymm6
	vpor	%ymm14, %ymm6, %ymm6
	vpaddd	64(%rsp), %ymm8, %ymm4
	vmovdqu	%ymm4, 576(%rdi,%rax)
	vpaddd	224(%rsp), %ymm5, %ymm4
	vmovdqu	%ymm4, 736(%rdi,%rax)
	vpaddd	256(%rsp), %ymm2, %ymm4
	vmovdqu	%ymm4, 768(%rdi,%rax)
	vpaddd	416(%rsp), %ymm11, %ymm4
	vmovdqu	%ymm4, 928(%rdi,%rax)
	vpaddd	96(%rsp), %ymm9, %ymm4
	vmovdqu	%ymm4, 608(%rdi,%rax)
	vpaddd	128(%rsp), %ymm6, %ymm4
	vmovdqu	%ymm4, 640(%rdi,%rax)
	vpaddd	288(%rsp), %ymm3, %ymm4
	vmovdqu	%ymm4, 800(%rdi,%rax)
	vpaddd	448(%rsp), %ymm12, %ymm4
	vmovdqu	%ymm4, 960(%rdi,%rax)
	addq	$1024, %rax
	cmpq	$1024, %rax
	jb  	Lhg_avx2_chacha20_blocks2_x8$1
	movq	%r10, %rsp
	movq	%rsp, %rsi
	vpxor	%ymm2, %ymm2, %ymm2
	andq	$-32, %rsp
	subq	$2112, %rsp
	vmovdqu	%ymm2, 2080(%rsp)
	vmovdqu	%ymm2, 2048(%rsp)
	vmovdqu	%ymm2, 2016(%rsp)
	vmovdqu	%ymm2, 1984(%rsp)
	vmovdqu	%ymm2, 1952(%rsp)
	vmovdqu	%ymm2, 1920(%rsp)
	vmovdqu	%ymm2, 1888(%rsp)
	vmovdqu	%ymm2, 1856(%rsp)
	vmovdqu	%ymm2, 1824(%rsp)
	vmovdqu	%ymm2, 1792(%rsp)
	vmovdqu	%ymm2, 1760(%rsp)
	vmovdqu	%ymm2, 1728(%rsp)
	vmovdqu	%ymm2, 1696(%rsp)
	vmovdqu	%ymm2, 1664(%rsp)
	vmovdqu	%ymm2, 1632(%rsp)
	vmovdqu	%ymm2, 1600(%rsp)
	vmovdqu	%ymm2, 1568(%rsp)
	vmovdqu	%ymm2, 1536(%rsp)
	vmovdqu	%ymm2, 1504(%rsp)
	vmovdqu	%ymm2, 1472(%rsp)
	vmovdqu	%ymm2, 1440(%rsp)
	vmovdqu	%ymm2, 1408(%rsp)
	vmovdqu	%ymm2, 1376(%rsp)
	vmovdqu	%ymm2, 1344(%rsp)
	vmovdqu	%ymm2, 1312(%rsp)
	vmovdqu	%ymm2, 1280(%rsp)
	vmovdqu	%ymm2, 1248(%rsp)
	vmovdqu	%ymm2, 1216(%rsp)
	vmovdqu	%ymm2, 1184(%rsp)
	vmovdqu	%ymm2, 1152(%rsp)
	vmovdqu	%ymm2, 1120(%rsp)
	vmovdqu	%ymm2, 1088(%rsp)
	vmovdqu	%ymm2, 1056(%rsp)
	vmovdqu	%ymm2, 1024(%rsp)
	vmovdqu	%ymm2, 992(%rsp)
	vmovdqu	%ymm2, 960(%rsp)
	vmovdqu	%ymm2, 928(%rsp)
	vmovdqu	%ymm2, 896(%rsp)
	vmovdqu	%ymm2, 864(%rsp)
	vmovdqu	%ymm2, 832(%rsp)
	vmovdqu	%ymm2, 800(%rsp)
	vmovdqu	%ymm2, 768(%rsp)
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
G$ROTATE8:
	.byte	  3,   0,   1,   2,   7,   4,   5,   6,  11,   8,   9,  10,  15,  12,  13,  14
	.byte	  3,   0,   1,   2,   7,   4,   5,   6,  11,   8,   9,  10,  15,  12,  13,  14
G$ROTATE16:
	.byte	  2,   3,   0,   1,   6,   7,   4,   5,  10,  11,   8,   9,  14,  15,  12,  13
	.byte	  2,   3,   0,   1,   6,   7,   4,   5,  10,  11,   8,   9,  14,  15,  12,  13
G$ONE:
	.byte	  1,   0,   0,   0,   1,   0,   0,   0,   1,   0,   0,   0,   1,   0,   0,   0
	.byte	  1,   0,   0,   0,   1,   0,   0,   0,   1,   0,   0,   0,   1,   0,   0,   0
G$CHACHA20_CONSTANTS:
	.byte	101, 120, 112,  97, 101, 120, 112,  97, 101, 120, 112,  97, 101, 120, 112,  97
	.byte	101, 120, 112,  97, 101, 120, 112,  97, 101, 120, 112,  97, 101, 120, 112,  97
	.byte	110, 100,  32,  51, 110, 100,  32,  51, 110, 100,  32,  51, 110, 100,  32,  51
	.byte	110, 100,  32,  51, 110, 100,  32,  51, 110, 100,  32,  51, 110, 100,  32,  51
	.byte	 50,  45,  98, 121,  50,  45,  98, 121,  50,  45,  98, 121,  50,  45,  98, 121
	.byte	 50,  45,  98, 121,  50,  45,  98, 121,  50,  45,  98, 121,  50,  45,  98, 121
	.byte	116, 101,  32, 107, 116, 101,  32, 107, 116, 101,  32, 107, 116, 101,  32, 107
	.byte	116, 101,  32, 107, 116, 101,  32, 107, 116, 101,  32, 107, 116, 101,  32, 107
	.ident	"Jasmin Compiler 2026.03.2"
	.section	".note.GNU-stack", "", %progbits
